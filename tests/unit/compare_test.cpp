#include "query/compare.hpp"

#include "puzzle/verdict.hpp"
#include "support.hpp"

namespace jugbase {
namespace {

using testing::ElementsAre;
using testing::Field;

class Compare : public WithTables {};

TEST_F(Compare, FindsPlantedDifferencesSmallestFirst) {
  TableReader right(build(kPots, 40));
  TableReader wrong(build(kPots, 40,
                          {{{40, 1, 7}, 1},
                           {{2, 40, 3}, 5},
                           {{3, 5, 4}, INT32_MAX},
                           {{39, 38, 1}, failure_cell(Verdict::crash)},
                           {{5, 3, 4}, kNone}}));
  const Comparison result = compare(right, wrong);
  const auto input = [](Input numbers) { return Field(&Difference::input, numbers); };
  EXPECT_EQ(result.differences, 5);
  EXPECT_THAT(result.examples, ElementsAre(input({3, 5, 4}), input({5, 3, 4}), input({39, 38, 1}),
                                           input({2, 40, 3}), input({40, 1, 7})));
  EXPECT_EQ(result.examples[0].old_answer, Answer{6});
  EXPECT_EQ(result.examples[0].new_answer, Answer{INT32_MAX});
  std::vector<std::string_view> kinds;
  for (const Difference& example : result.examples) kinds.push_back(example.kind());
  EXPECT_THAT(kinds, ElementsAre("higher", "now-impossible", "now-fails", "now-solved", "lower"));
}

TEST_F(Compare, LeavesOutWhatOnlyOneTableCovers) {
  TableReader small(build(kCola, 10));
  TableReader large(build(kCola, 12, {{{12, 5, 7}, 1}}));
  const Comparison result = compare(large, small);
  EXPECT_EQ(result.compared, 45);
  EXPECT_EQ(result.left_out, 21);
  EXPECT_EQ(result.differences, 0);
}

TEST_F(Compare, CountsEveryInputOfAFoldedCell) {
  constexpr int kLimit = 9;
  for (const Problem* problem : {&kMilk, &kFill}) {
    // The planted cell is the first: amount 0 for milk, 1 for fill.
    TableReader right(build(*problem, kLimit));
    TableReader wrong(build(*problem, kLimit, {{{4, 5, 5, 1}, kNone}}));
    std::vector<Input> differing;
    for (const Input& input : all_inputs(*problem, kLimit)) {
      if (look_up(right, input) != look_up(wrong, input)) differing.push_back(input);
    }
    std::vector<Input> observed;
    const Comparison result =
        compare(right, wrong, [&](const Difference& found) { observed.push_back(found.input); });
    ASSERT_GT(differing.size(), 1);
    EXPECT_EQ(result.differences, differing.size());
    EXPECT_EQ(observed, differing);
  }
}

TEST_F(Compare, HashesFollowTheAnswers) {
  const auto hash = [&](const std::map<Input, Cell>& planted) {
    return TableReader(build(kCola, 8, planted)).header().hash;
  };
  EXPECT_EQ(hash({}), hash({{{4, 1, 3}, 3}}));
  EXPECT_NE(hash({}), hash({{{4, 1, 3}, 1}, {{4, 2, 2}, 3}}));
}

}  // namespace
}  // namespace jugbase
