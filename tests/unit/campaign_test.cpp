#include <gtest/gtest.h>

#include <random>

#include "simulation.hpp"
#include "support.hpp"

namespace jugbase::simulation {
namespace {

/// The problem with a limit that leaves a few hundred inputs. Of the three, one has a single case
/// in each run, one has many, and one is a function.
Task small_task(const Problem& problem) {
  const auto up_to = [](const Problem& full, int limit) {
    Judge judge = full.judges[0];
    judge.limit = limit;
    return judge;
  };
  static const std::map<const Problem*, Judge> judges{
      {&kPots, up_to(kPots, 7)}, {&kCola, up_to(kCola, 24)}, {&kTotal, up_to(kTotal, 6)}};
  return {problem, judges.at(&problem)};
}

/// A program and a plan, drawn from a seed.
class Scenario {
 public:
  explicit Scenario(unsigned seed)
      : engine_(seed),
        plan{.task = small_task(*one_of({&kPots, &kCola, &kTotal})),
             .limit = plan.task.judge.limit,
             .threads = one_of({1, 1, 2, 3, 4, 7})},
        inputs(all_inputs(plan.task.problem, plan.limit)) {
    const bool is_compiled = one_of({true, false});
    script.traits = {.is_function = !plan.task.judge.function.name.empty(),
                     .has_driver = one_of({true, true, false}),
                     .has_checked_builds = is_compiled,
                     .takes_hash_seed = !is_compiled && one_of({true, false})};
    script.seconds_per_case = one_of({1e-5, 1e-3, 0.05});
    plan.all = one_of({false, false, false, true});
  }

  void plant_fault() {
    using enum Trigger;
    std::vector<Trigger> triggers{Trigger::on_inputs, without_driver};
    if (has_long_runs()) triggers.insert(triggers.end(), {after_another, repeat, nth_case});
    if (script.traits.takes_hash_seed) triggers.push_back(some_hash_seeds);
    if (script.traits.has_checked_builds) {
      triggers.insert(triggers.end(), {under_sanitizers, under_memcheck});
    }
    script.trigger = one_of(triggers);
    script.verdict =
        one_of({Verdict::wrong_answer, Verdict::crash, Verdict::time_limit, Verdict::memory_limit});
    if (script.trigger == under_sanitizers || script.trigger == under_memcheck) {
      script.verdict = Verdict::undefined_behaviour;
    }
    script.inputs = {one_of(inputs)};
    if (script.trigger == Trigger::on_inputs) {
      script.inputs.insert({one_of(inputs), one_of(inputs)});
    }
    // Memcheck is owed only the first few inputs.
    if (script.trigger == under_memcheck) {
      script.inputs = {one_of(Schedule(plan.task.problem, plan.limit).take(6))};
    }
    script.earlier_input = one_of(inputs);
    script.case_number = 1 + engine_() % (inputs.size() - 1);
  }

  void add_quirk() {
    using enum Quirk;
    script.quirk = one_of({none, slows_down, leaks, misleads_driver, breaks_sanitizer,
                           differs_checked, lacks_valgrind});
    script.quirk_input = one_of(inputs);
  }

  /// Ends the campaign by the budget, Ctrl-C or both, at some point of the time that a proof takes.
  void cut_short() {
    const double whole = 12 * script.seconds_per_case * static_cast<double>(inputs.size());
    const auto moment = [&] {
      const double share = static_cast<double>(1 + engine_() % 1000) / 1000;
      return (whole + one_of({0.0, 5.0})) * share * one_of({1.0, share, share * share});
    };
    enum class By { budget, ctrl_c, both };
    const By by = one_of({By::budget, By::budget, By::ctrl_c, By::both});
    if (by != By::ctrl_c) plan.budget = moment();
    if (by != By::budget) script.interrupted_at = moment();
  }

  [[nodiscard]] bool has_long_runs() const { return plan.task.judge.framing != Framing::single; }

  void run() {
    subject = std::make_unique<ScriptedSubject>(script);
    Scheduler scheduler(plan, *subject, subject->clock);
    findings = run_campaign(scheduler, [](double, double, const Run*) {});
    verdict = verdict_of(findings.ledger);
  }

  [[nodiscard]] bool is_accused() const {
    return verdict != Verdict::correct && verdict != Verdict::no_fault_found &&
           verdict != Verdict::not_run;
  }

 private:
  template <typename Value>
  Value one_of(const std::vector<Value>& values) {
    return values[engine_() % values.size()];
  }
  template <typename Value>
  Value one_of(std::initializer_list<Value> values) {
    return one_of(std::vector(values));
  }

  std::mt19937 engine_;  ///< It comes before the members below, which draw from it.

 public:
  Plan plan;
  std::vector<Input> inputs;
  Script script;
  std::unique_ptr<ScriptedSubject> subject;
  Findings findings;
  Verdict verdict = Verdict::not_run;
};

/// Calls `check` on the scenarios of 300 seeds, or as many as JUGBASE_SIMULATIONS says.
void for_each_scenario(const std::function<void(Scenario&)>& check) {
  const char* const wanted = std::getenv("JUGBASE_SIMULATIONS");
  const unsigned long seeds = wanted != nullptr ? std::stoul(wanted) : 300;
  for (unsigned seed = 0; seed < seeds && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Scenario scenario(seed);
    check(scenario);
  }
}

/// Checks a `correct` against the runners' own log, so that a mistake in the ledger would show.
void expect_proof(const Scenario& scenario) {
  Log& log = scenario.subject->log;
  const Traits& traits = scenario.script.traits;
  for (const Input& input : scenario.inputs) {
    ASSERT_TRUE(log.driven.contains(input) || log.in_plain_process.contains(input));
    ASSERT_TRUE(!traits.is_function || log.in_rows.contains(input));
    ASSERT_TRUE(!scenario.has_long_runs() || log.long_runs[input] >= 4);
    ASSERT_TRUE(!traits.has_checked_builds || log.checked[BuildKind::sanitized].contains(input));
  }
  // A run that leaks is judged by its halves, which may separate an input from its repeats.
  if (scenario.has_long_runs() && scenario.script.quirk != Quirk::leaks) {
    EXPECT_EQ(log.repeated.size(), scenario.inputs.size());
  }
  EXPECT_GE(log.in_plain_process.size(), 24U);
  EXPECT_TRUE(!traits.has_checked_builds || log.checked[BuildKind::memcheck].size() >= 6);
  EXPECT_TRUE(!traits.takes_hash_seed || log.hash_seeds.size() >= 4);
}

/// The reported run must fail again, with all the time that its cases could need.
void expect_true_accusation(const Scenario& scenario) {
  const Run& fault = *scenario.findings.smallest.fault;
  Limits ample = kLimits;
  ample.cpu_seconds = 1e6;
  EXPECT_TRUE(scenario.subject->play(fault.cases, fault.setup, ample).failed());
  EXPECT_EQ(scenario.verdict, scenario.script.verdict);
}

TEST(Campaign, NeverCallsAFaultyProgramCorrectWhereverItIsCutShort) {
  int missed = 0;
  for_each_scenario([&](Scenario& scenario) {
    scenario.plant_fault();
    scenario.cut_short();
    scenario.run();
    EXPECT_NE(scenario.verdict, Verdict::correct);
    if (scenario.is_accused()) expect_true_accusation(scenario);
    missed += scenario.is_accused() ? 0 : 1;
  });
  EXPECT_GT(missed, 30) << "too few runs were cut short before their fault";
}

TEST(Campaign, NeverAccusesARightProgramWhereverItIsCutShort) {
  std::map<Verdict, int> verdicts;
  for_each_scenario([&](Scenario& scenario) {
    scenario.add_quirk();
    scenario.cut_short();
    scenario.run();
    ++verdicts[scenario.verdict];
    EXPECT_FALSE(scenario.is_accused());
    if (scenario.verdict == Verdict::correct) expect_proof(scenario);
    for (const Obligation& obligation : scenario.findings.ledger) {
      EXPECT_EQ(obligation.status() == Obligation::Status::open, !obligation.obstacle.empty());
    }
  });
  EXPECT_GT(verdicts[Verdict::correct], 30);
  EXPECT_GT(verdicts[Verdict::no_fault_found], 30);
}

TEST(Campaign, ProvesARightProgramUnlessACheckedBuildCannotServe) {
  for_each_scenario([](Scenario& scenario) {
    scenario.add_quirk();
    scenario.run();
    const bool is_open = scenario.script.traits.has_checked_builds &&
                         scenario.script.quirk >= Quirk::breaks_sanitizer;
    EXPECT_EQ(scenario.verdict, is_open ? Verdict::no_fault_found : Verdict::correct);
    EXPECT_EQ(scenario.findings.seen.checked, scenario.inputs.size());
    if (!is_open) expect_proof(scenario);
  });
}

TEST(Campaign, FindsEveryFaultGivenTimeAndShrinksIt) {
  for_each_scenario([](Scenario& scenario) {
    scenario.plant_fault();
    scenario.run();
    ASSERT_TRUE(scenario.is_accused());
    expect_true_accusation(scenario);
    const Script& script = scenario.script;
    const std::vector<Input> cases = scenario.findings.smallest.fault->cases.list();
    const Input smallest = std::ranges::min(script.inputs, InputOrder{&scenario.plan.task.problem});
    switch (script.trigger) {
      case Trigger::on_inputs:
        EXPECT_TRUE(!scenario.plan.all || scenario.findings.seen.failures == script.inputs.size());
        [[fallthrough]];
      case Trigger::without_driver:
      case Trigger::under_sanitizers:
        EXPECT_TRUE(scenario.findings.smallest.is_smallest);
        [[fallthrough]];
      case Trigger::under_memcheck: EXPECT_EQ(cases, std::vector{smallest}); break;
      case Trigger::after_another:
        EXPECT_EQ(cases, std::vector({script.earlier_input, smallest}));
        break;
      case Trigger::repeat: EXPECT_EQ(cases, std::vector({smallest, smallest})); break;
      case Trigger::nth_case: EXPECT_EQ(cases.size(), script.case_number + 1); break;
      default:
        EXPECT_TRUE(scenario.findings.explanation.needs_hash_seed);
        if (scenario.findings.seen.timeouts >= kMaxTimeouts) break;
        EXPECT_EQ(cases, std::vector{scenario.inputs[0]});
    }
  });
}

TEST(Campaign, ClaimsTheSmallestFaultOnlyIfItIs) {
  for_each_scenario([](Scenario& scenario) {
    scenario.plant_fault();
    scenario.add_quirk();
    scenario.cut_short();
    scenario.script.trigger = Trigger::on_inputs;
    scenario.script.verdict = Verdict::wrong_answer;
    scenario.script.inputs.insert(scenario.script.earlier_input);
    scenario.run();
    if (!scenario.findings.smallest.is_smallest) return;
    EXPECT_EQ(scenario.findings.smallest.fault->cases[0],
              std::ranges::min(scenario.script.inputs, InputOrder{&scenario.plan.task.problem}));
  });
}

TEST(Campaign, EndsWithinASecondOrATenthOfItsBudget) {
  for_each_scenario([](Scenario& scenario) {
    scenario.plant_fault();
    scenario.cut_short();
    if (scenario.plan.budget == 0) return;
    // The scripted clock is a wall clock only with one thread. A hang may rightly take longer.
    scenario.plan.threads = 1;
    if (scenario.script.verdict == Verdict::time_limit) scenario.script.trigger = Trigger::never;
    scenario.run();
    const double budget = scenario.plan.budget;
    EXPECT_LE(scenario.subject->clock.seconds(), budget + std::max(budget / 10, 1.0));
  });
}

/// The program hangs on the first input that it meets, which it starts on at once.
void hang_at_once(Scenario& scenario) {
  scenario.script.trigger = Trigger::on_inputs;
  scenario.script.verdict = Verdict::time_limit;
  scenario.script.inputs = {Schedule(scenario.plan.task.problem, scenario.plan.limit).take(1)[0]};
  scenario.plan.threads = 1;
}

TEST(Campaign, ConfirmsOnceACaseThatOutlastsTheBudget) {
  for_each_scenario([](Scenario& scenario) {
    hang_at_once(scenario);
    scenario.plan.budget = 0.1;
    scenario.run();
    EXPECT_EQ(scenario.verdict, Verdict::time_limit);
    EXPECT_FALSE(scenario.findings.smallest.is_smallest);
    EXPECT_LE(scenario.subject->clock.seconds(), 2.01 * kLimits.cpu_seconds);
  });
}

TEST(Campaign, NamesTheCaseThatCtrlCInterrupts) {
  for_each_scenario([](Scenario& scenario) {
    hang_at_once(scenario);
    scenario.script.interrupted_at = 0.5;
    scenario.run();
    EXPECT_EQ(scenario.verdict, Verdict::not_run);
    EXPECT_EQ(scenario.findings.seen.interrupted, std::vector<std::string>{"a case"});
    EXPECT_LE(scenario.subject->clock.seconds(), 0.55);
  });
}

TEST(Campaign, GivesUpAfterTwentyTimeouts) {
  for_each_scenario([](Scenario& scenario) {
    if (scenario.script.traits.is_function) return;
    hang_at_once(scenario);
    scenario.script.inputs.insert(scenario.inputs.begin(), scenario.inputs.end());
    scenario.plan.all = true;
    scenario.run();
    EXPECT_EQ(scenario.verdict, Verdict::time_limit);
    EXPECT_EQ(scenario.findings.seen.failures, 20U);
    EXPECT_EQ(scenario.findings.seen.checked, 20U);
  });
}

}  // namespace
}  // namespace jugbase::simulation
