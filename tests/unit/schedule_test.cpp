#include "tester/inputs/schedule.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "support.hpp"
#include "tester/inputs/test_groups.hpp"

namespace jugbase {
namespace {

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

TEST(TestGroups, AreLegalAndDistinct) {
  for (const Problem* problem : kProblems) {
    for (const int limit : {2, 3, problem->judges[0].limit}) {
      std::set<Input> seen;
      for (const TestGroup& group : choose_test_groups(*problem, limit, 8, 20)) {
        for (const Input& input : group.cases) {
          EXPECT_TRUE(problem->violated_rule(input).empty() &&
                      problem->least_limit(input) <= limit && seen.insert(input).second)
              << problem->name << ' ' << problem->text(input);
        }
      }
      EXPECT_FALSE(seen.empty());
    }
  }
}

}  // namespace
}  // namespace jugbase
