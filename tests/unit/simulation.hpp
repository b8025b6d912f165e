#pragma once

#include <map>
#include <mutex>
#include <set>

#include "tester/campaign/campaign.hpp"

// A solution and a clock that follow a script, so that a campaign can be tried without any process.
namespace jugbase::simulation {

/// Where a planted fault shows.
enum class Trigger {
  never,
  on_inputs,       ///< On any of the script's inputs.
  after_another,   ///< On one input, if another came earlier in the process.
  repeat,          ///< On one input, the second time that a process meets it.
  nth_case,        ///< On a process's case at some position, whatever its input.
  without_driver,  ///< On one input, if it is the first case of a plain process.
  under_sanitizers,
  under_memcheck,
  some_hash_seeds,
};

/// Odd behaviour of a right program or of the tools, which must not be held against the program.
enum class Quirk {
  none,
  slows_down,        ///< Later cases of a process take longer.
  leaks,             ///< A long run exceeds the limit on memory, but 128 cases do not.
  misleads_driver,   ///< One input fails under the driver, but never in a plain process.
  breaks_sanitizer,  ///< That build dies on one input, with no report.
  differs_checked,   ///< That build prints a wrong answer on one input, with no report.
  lacks_valgrind,
};

/// How the program behaves: at most one fault, and at most one quirk.
struct Script {
  Traits traits;
  Trigger trigger = Trigger::never;
  Verdict verdict = Verdict::wrong_answer;  ///< Or a crash, or a limit on time or memory.
  std::set<Input> inputs;                   ///< The inputs that have the fault.
  Input earlier_input{};                    ///< For Trigger::after_another.
  std::size_t case_number = 0;              ///< For Trigger::nth_case, counting from 0.
  Quirk quirk = Quirk::none;
  Input quirk_input{};
  double seconds_per_case = 1e-3;
  double interrupted_at = 1e18;
};

inline constexpr Limits kLimits{1, 64 << 20};

/// It moves by whatever time any thread spends, as if all threads shared one core.
class ScriptedClock : public Clock {
 public:
  explicit ScriptedClock(double interrupted_at) : interrupted_at_(interrupted_at) {}

  [[nodiscard]] double seconds() const override { return now_; }
  [[nodiscard]] bool interrupted() const override { return now_ >= interrupted_at_; }

  /// Lets time pass, and asks `stop` as often as a sandbox does.
  void spend(double seconds, const StopCheck& stop) {
    do {
      if (stop()) throw Stopped{"a case"};
      now_ += std::min(seconds, 0.02);
      seconds -= 0.02;
    } while (seconds > 0);
  }

 private:
  std::atomic<double> now_ = 0;
  double interrupted_at_;
};

/// What the runners were really given, which a `correct` is checked against.
struct Log {
  std::set<Input> driven;  ///< It is emptied if the driver is dropped.
  std::set<Input> in_plain_process;
  std::set<Input> in_rows;
  std::map<Input, int> long_runs;  ///< How many long runs each input was in.
  std::set<Input> repeated;        ///< The inputs that one process met twice.
  std::map<BuildKind, std::set<Input>> checked;
  std::set<unsigned> hash_seeds;
};

/// A solution that follows a script. Its runners share it, from any threads.
class ScriptedSubject : public Subject {
 public:
  explicit ScriptedSubject(Script script)
      : clock(script.interrupted_at), script_(std::move(script)) {}

  [[nodiscard]] Traits traits() const override { return script_.traits; }

  std::optional<Unavailable> prepare(BuildKind build) override {
    if (clock.interrupted()) return Unavailable{"interrupted"};
    const bool lacks = build == BuildKind::memcheck && script_.quirk == Quirk::lacks_valgrind;
    return lacks ? std::optional(Unavailable{"there is no valgrind"}) : std::nullopt;
  }

  std::unique_ptr<Runner> new_runner(const Setup& setup, std::size_t /*thread*/) override {
    return std::make_unique<ScriptedRunner>(*this, setup);
  }

  /// What a process would make of `cases`. The clock does not move.
  [[nodiscard]] Run play(const Cases& cases, const Setup& setup, const Limits& limits,
                         bool driven = false) const {
    Run run{.cases = cases, .setup = setup};
    std::set<Input> met;
    for (; run.answered < cases.size(); ++run.answered) {
      const Input input = cases[run.answered];
      take_resources(run, limits);
      if (!run.failed()) play_quirk(run, input, driven);
      if (!run.failed() && is_triggered(input, run.answered, met, setup, driven)) fail(run, limits);
      if (run.failed()) break;
      if (script_.inputs.contains(input) || input == script_.earlier_input) met.insert(input);
    }
    if (run.culprit && cases.in_rows()) run.cases = cases.first(*run.culprit + 1);
    // As with real processes, a checked build's failure shows nothing unless a tool reports a cause
    // or the sanitized build gives a wrong answer.
    const bool is_suspect = setup.build == BuildKind::sanitized && run.culprit;
    if (setup.build != BuildKind::plain && run.failed() && !run.cause && !is_suspect) {
      run.ruling.verdict = Verdict::not_run;
    }
    return run;
  }

  ScriptedClock clock;
  Log log;

 private:
  class ScriptedRunner : public Runner {
   public:
    ScriptedRunner(ScriptedSubject& subject, const Setup& setup)
        : subject_(&subject), setup_(setup) {}

    [[nodiscard]] Limits limits() const override { return kLimits; }

    Run run(const Cases& cases, const Limits& limits, const StopCheck& stop) override {
      Run run = subject_->play(cases, setup_, limits);
      subject_->clock.spend(run.ending.cpu_seconds, stop);
      if (!run.failed()) subject_->log_pass(cases, setup_, false);
      return run;
    }

    std::vector<Result> answer_rows(const Cases& rows, const Limits& /*limits*/,
                                    const StopCheck& stop) override {
      std::vector<Result> results;
      for (const Input& input : rows.list()) {
        const Run alone = run({{input}}, kLimits, stop);
        if (!alone.ending.clean()) break;
        results.push_back({input, alone.ruling.verdict, alone.ruling.answer});
      }
      results.resize(results.size() - results.size() % rows.row_length());
      return results;
    }

    std::vector<Result> run_each(std::span<const Input> inputs, const StopCheck& stop) override {
      const Cases first({inputs[0]});
      if (!subject_->drives(setup_.build)) return {result_of(run(first, kLimits, stop))};
      const Run driven = subject_->play(first, setup_, kLimits, true);
      subject_->clock.spend(driven.ending.cpu_seconds, stop);
      if (!driven.ending.clean()) return {result_of(run(first, kLimits, stop))};
      if (!driven.failed()) subject_->log_pass(first, setup_, true);
      Result result = result_of(driven);
      result.run = nullptr;
      return {result};
    }

    void drop_driver(const Input& /*input*/) override {
      const std::scoped_lock lock(subject_->mutex_);
      subject_->dropped_.insert(setup_.build);
      if (setup_.build == BuildKind::plain) subject_->log.driven.clear();
    }

   private:
    ScriptedSubject* subject_;
    Setup setup_;
  };

  bool drives(BuildKind build) {
    const std::scoped_lock lock(mutex_);
    return script_.traits.has_driver && build != BuildKind::memcheck && !dropped_.contains(build);
  }

  void take_resources(Run& run, const Limits& limits) const {
    const double growth =
        script_.quirk == Quirk::slows_down ? static_cast<double>(run.answered) / 20 : 0;
    run.ending.cpu_seconds += script_.seconds_per_case * (1 + growth);
    run.ending.peak_bytes += script_.quirk == Quirk::leaks ? kLimits.memory_bytes / 130 : 0;
    if (run.ending.cpu_seconds > limits.cpu_seconds) {
      end(run, Ending::Kind::time, Verdict::time_limit);
    } else if (run.ending.peak_bytes > limits.memory_bytes) {
      end(run, Ending::Kind::memory, Verdict::memory_limit);
    }
  }

  void play_quirk(Run& run, const Input& input, bool driven) const {
    if (input != script_.quirk_input) return;
    const bool sanitized = run.setup.build == BuildKind::sanitized;
    if ((script_.quirk == Quirk::misleads_driver && driven) ||
        (script_.quirk == Quirk::differs_checked && sanitized)) {
      answer_wrongly(run);
    } else if (script_.quirk == Quirk::breaks_sanitizer && sanitized) {
      end(run, Ending::Kind::signalled, Verdict::crash);
    }
  }

  [[nodiscard]] bool is_triggered(const Input& input, std::size_t number,
                                  const std::set<Input>& met, const Setup& setup,
                                  bool driven) const {
    const bool listed = script_.inputs.contains(input);
    switch (script_.trigger) {
      case Trigger::never: return false;
      case Trigger::on_inputs: return listed;
      case Trigger::after_another: return listed && met.contains(script_.earlier_input);
      case Trigger::repeat: return listed && met.contains(input);
      case Trigger::nth_case: return number == script_.case_number;
      case Trigger::without_driver: return listed && !driven && number == 0;
      case Trigger::under_sanitizers: return listed && setup.build == BuildKind::sanitized;
      case Trigger::under_memcheck: return listed && setup.build == BuildKind::memcheck;
      case Trigger::some_hash_seeds: return setup.hash_seed % 3 == 0;
    }
    return false;
  }

  void fail(Run& run, const Limits& limits) const {
    if (script_.verdict == Verdict::undefined_behaviour) {
      end(run, Ending::Kind::signalled, script_.verdict);
      run.cause = {"a.c:1", "planted"};
    } else if (script_.verdict == Verdict::time_limit) {
      end(run, Ending::Kind::time, script_.verdict);
      run.ending.cpu_seconds = limits.cpu_seconds;
    } else if (script_.verdict == Verdict::memory_limit) {
      end(run, Ending::Kind::memory, script_.verdict);
      run.ending.peak_bytes = limits.memory_bytes + 1;
    } else if (script_.verdict == Verdict::crash) {
      end(run, Ending::Kind::signalled, script_.verdict);
    } else {
      answer_wrongly(run);
    }
  }

  static void end(Run& run, Ending::Kind kind, Verdict verdict) {
    run.ending.kind = kind;
    run.ruling = Ruling::failure(verdict, "scripted");
  }

  static void answer_wrongly(Run& run) {
    run.ruling = Ruling::failure(Verdict::wrong_answer, "scripted");
    run.culprit = run.answered;
  }

  void log_pass(const Cases& cases, const Setup& setup, bool driven) {
    const std::scoped_lock lock(mutex_);
    const std::vector<Input> inputs = cases.list();
    log.hash_seeds.insert(setup.hash_seed);
    if (setup.build != BuildKind::plain) {
      log.checked[setup.build].insert(inputs.begin(), inputs.end());
    } else if (driven) {
      if (!dropped_.contains(BuildKind::plain)) log.driven.insert(inputs[0]);
    } else if (cases.size() == 1) {
      log.in_plain_process.insert(inputs[0]);
    } else if (cases.in_rows()) {
      log.in_rows.insert(inputs.begin(), inputs.end());
    } else {
      std::set<Input> met;
      for (const Input& input : inputs) {
        if (met.insert(input).second) {
          ++log.long_runs[input];
        } else {
          log.repeated.insert(input);
        }
      }
    }
  }

  Script script_;
  std::mutex mutex_;
  std::set<BuildKind> dropped_;
};

}  // namespace jugbase::simulation
