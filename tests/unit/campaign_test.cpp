#include "tester/campaign/campaign.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <atomic>
#include <set>

#include "support.hpp"

namespace jugbase {
namespace {

constexpr int kPotsLimit = 14;

/// Fails the inputs that it is told to, without any process.
class ScriptedRunner : public Runner {
 public:
  ScriptedRunner(const std::set<Input>& wrong, StopCheck stop)
      : wrong_(&wrong), stop_(std::move(stop)) {}

  [[nodiscard]] std::size_t appetite() const override { return 7; }

  std::vector<Result> run(std::span<const Input> cases) override {
    if (stop_()) throw Stopped();
    if (!wrong_->contains(cases[0])) return {{cases[0], Verdict::correct, 0}};
    return {{cases[0], Verdict::crash, 0, std::make_shared<Fault>()}};
  }

 private:
  const std::set<Input>* wrong_;
  StopCheck stop_;
};

Plan plan_for(int threads, bool all) {
  return {.task = {kPots, kPots.judges[0]}, .limit = kPotsLimit, .threads = threads, .all = all};
}

Findings run(const Plan& plan, const std::set<Input>& wrong, const StopCheck& stop) {
  const auto make_runner = [&](std::size_t /*thread*/, StopCheck check) {
    return std::make_unique<ScriptedRunner>(wrong, std::move(check));
  };
  return run_campaign(plan, make_runner, stop, [](double) {});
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
  RC_ASSERT(findings.smallest->input == std::ranges::min(wrong, InputOrder{&kPots}));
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
    RC_ASSERT(findings.smallest->input == std::ranges::min(wrong, InputOrder{&kPots}));
  }
}

TEST(Campaign, TriesSuspectsFirstAndOnce) {
  const std::set<Input> wrong{{13, 8, 5}};
  Plan plan = plan_for(1, true);
  plan.suspects = {{3, 5, 4}, {13, 8, 5}};
  int checks = 0;
  EXPECT_EQ(run(plan, wrong, [&] { return ++checks > 4; }).failures, 1);
  EXPECT_EQ(run(plan, wrong, [] { return false; }).checked, kPots.layout.input_count(kPotsLimit));
}

}  // namespace
}  // namespace jugbase
