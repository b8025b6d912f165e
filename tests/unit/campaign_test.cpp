#include "tester/campaign/campaign.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <atomic>
#include <set>

#include "support.hpp"

namespace jugbase {
namespace {

constexpr int kPotsLimit = 14;

/// Fails the runs that it is told to, without any process.
class ScriptedRunner : public Runner {
 public:
  using Script = std::function<bool(std::span<const Input>)>;

  ScriptedRunner(Script fails, StopCheck stop) : fails_(std::move(fails)), stop_(std::move(stop)) {}

  Run run(std::span<const Input> cases, const Limits& /*limits*/) override {
    if (stop_()) throw Stopped();
    return {.cases = {cases.begin(), cases.end()},
            .ruling = {fails_(cases) ? Verdict::crash : Verdict::correct}};
  }

  std::pair<Ending, std::string> run_text(std::string_view /*input*/,
                                          const Limits& /*limits*/) override {
    throw std::logic_error("only a function is given text");
  }

  std::vector<Result> run_each(std::span<const Input> inputs) override {
    return {result_of(run(inputs.first(1), {}))};
  }

 private:
  Script fails_;
  StopCheck stop_;
};

Plan plan_for(int threads, bool all) {
  return {.task = {kPots}, .limit = kPotsLimit, .threads = threads, .all = all};
}

Findings run(const Plan& plan, const ScriptedRunner::Script& fails, const StopCheck& stop) {
  const auto make_runner = [&](std::size_t /*thread*/, StopCheck check) {
    return std::make_unique<ScriptedRunner>(fails, std::move(check));
  };
  Campaign campaign(plan, {}, make_runner, stop, [](std::uint64_t) {});
  campaign.search(plan.total());
  campaign.minimize(plan.total());
  return campaign.findings();
}

Findings run(const Plan& plan, const std::set<Input>& wrong, const StopCheck& stop) {
  return run(
      plan, [&](std::span<const Input> cases) { return wrong.contains(cases[0]); }, stop);
}

std::set<Input> some_inputs() {
  const std::vector<Input> inputs = all_inputs(kPots, kPotsLimit);
  return *rc::gen::container<std::set<Input>>(*rc::gen::inRange(1U, 6U),
                                              rc::gen::elementOf(inputs));
}

RC_GTEST_PROP(Campaign, FindsTheSmallestFaultOnAnyNumberOfThreads, (bool all)) {
  const std::set<Input> wrong = some_inputs();
  const Findings findings =
      run(plan_for(*rc::gen::inRange(1, 6), all), wrong, [] { return false; });
  RC_ASSERT(findings.smallest_proven);
  RC_ASSERT(findings.smallest->cases[0] == std::ranges::min(wrong, InputOrder{&kPots}));
  RC_ASSERT(!all || (findings.failures == wrong.size() &&
                     findings.checked == kPots.layout.input_count(kPotsLimit)));
}

RC_GTEST_PROP(Campaign, ClaimsNoMoreThanItTriedWhenItIsStopped, (bool all)) {
  const std::set<Input> wrong = some_inputs();
  std::atomic<int> patience = *rc::gen::resize(100, rc::gen::inRange(0, 3000));
  const Findings findings =
      run(plan_for(*rc::gen::inRange(1, 6), all), wrong, [&] { return --patience < 0; });
  RC_ASSERT(findings.smallest || findings.checked < kPots.layout.input_count(kPotsLimit));
  if (findings.smallest_proven) {
    RC_ASSERT(findings.smallest->cases[0] == std::ranges::min(wrong, InputOrder{&kPots}));
  }
}

RC_GTEST_PROP(Campaign, NarrowsALongRunToTheTwoCasesThatMatter, ()) {
  const std::vector<Input> inputs = all_inputs(kCola, 40);
  const Input first = *rc::gen::elementOf(inputs);
  const Input second = *rc::gen::distinctFrom(rc::gen::elementOf(inputs), first);
  const auto fails = [&](std::span<const Input> cases) {
    return std::find(std::ranges::find(cases, first), cases.end(), second) != cases.end();
  };
  const Findings findings = run({.task = {kCola}, .limit = 40, .threads = *rc::gen::inRange(1, 4)},
                                fails, [] { return false; });
  RC_ASSERT(findings.smallest->cases == std::vector({first, second}));
}

TEST(Schedule, HandsOutEveryInputOnce) {
  for (const Problem* problem : kProblems) {
    for (const int limit : {2, 7, 16}) {
      std::vector<Input> handed;
      Schedule schedule(*problem, limit);
      while (const auto input = schedule.next()) handed.push_back(*input);
      std::ranges::sort(handed, InputOrder{problem});
      EXPECT_EQ(handed, all_inputs(*problem, limit)) << problem->name << ' ' << limit;
    }
  }
}

TEST(Schedule, SpreadsItsSampleOverTheWholeRange) {
  Schedule schedule(kFill, 200);
  std::map<Input, int> in_corner;
  for (std::uint64_t count = 0; count < Schedule::kSample; ++count) {
    const Input input = schedule.next().value();
    ++in_corner[{input[0] / 101, input[1] / 101, input[2] / 101, input[3] / 101}];
  }
  EXPECT_THAT(in_corner, testing::AllOf(testing::SizeIs(16), testing::Each(testing::Pair(
                                                                 testing::_, testing::Gt(900)))));
}

}  // namespace
}  // namespace jugbase
