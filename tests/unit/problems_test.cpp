#include <rapidcheck.h>

#include <set>

#include "puzzle/verdict.hpp"
#include "support.hpp"

namespace jugbase {
namespace {

TEST(Problems, HaveThePublishedNumbersOfInputs) {
  EXPECT_EQ(kPots.layout.input_count(100), 671'650);
  EXPECT_EQ(kPots.layout.input_count(1000), 667'166'500);
  EXPECT_EQ(kCola.layout.input_count(100), 4950);
  EXPECT_EQ(kFill.layout.input_count(200), 1'600'000'000);
  EXPECT_EQ(kFill.layout.row_count(200), 1'353'400);
}

TEST(Problems, StreamEveryLegalInputOnceInOrder) {
  constexpr int kLimit = 9;
  for (const Problem* problem : kProblems) {
    std::set<Input, InputOrder> legal(InputOrder{problem});
    for (int code = 0; code < 19'000; ++code) {
      Input input{code / 100 % 10, code / 10 % 10, code % 10, code / 1000};
      std::ranges::fill(std::span(input).subspan(problem->layout.fields.size()), 0);
      const std::size_t last = problem->layout.fields.size() - 1;
      const bool target_fits =
          !problem->has_target() || input[last] <= problem->last_value(last, input, kLimit);
      if (problem->violated_rule(input).empty() && target_fits) legal.insert(input);
    }
    EXPECT_EQ(all_inputs(*problem, kLimit), std::vector(legal.begin(), legal.end()))
        << problem->name;
    EXPECT_EQ(problem->layout.input_count(kLimit), legal.size()) << problem->name;
  }
}

TEST(Problems, StreamTheInputsWithinAnyRanges) {
  EXPECT_TRUE(rc::check([] {
    const Problem& problem = **rc::gen::elementOf(kProblems);
    const auto number = rc::gen::resize(100, rc::gen::inRange(1, 10));
    Ranges ranges;
    for (Range& range : ranges) {
      if (*rc::gen::arbitrary<bool>()) range = {*number / 2 + 1, *number};
    }
    std::vector<Input> expected = all_inputs(problem, 7);
    std::erase_if(expected, [&](const Input& input) {
      return !std::ranges::equal(
          problem.numbers(input), std::span(ranges).first(problem.layout.fields.size()),
          [](int value, Range range) { return range.first <= value && value <= range.last; });
    });
    std::vector<Input> streamed;
    InputStream stream(problem, 7, ranges);
    while (const auto input = stream.next()) streamed.push_back(*input);
    RC_ASSERT(streamed == expected);
  }));
}

TEST(Problems, AccountForEveryInputInTheirRows) {
  constexpr int kLimit = 13;
  for (const Problem* problem : kProblems) {
    std::vector<std::uint64_t> inputs_in_row(problem->layout.row_count(kLimit));
    for (const Input& input : all_inputs(*problem, kLimit)) {
      ++inputs_in_row.at(problem->layout.row_of(input));
    }
    for (std::uint64_t row = 0; row < inputs_in_row.size(); ++row) {
      std::uint64_t covered = 0;
      const Layout& layout = problem->layout;
      const Capacities capacities = layout.capacities_of(row);
      const int limit =
          layout.folded != nullptr ? static_cast<int>(layout.width(capacities)) : kLimit;
      for (const Input& input : inputs_for(*problem, capacities, limit)) {
        covered += layout.folded != nullptr ? layout.folded(input, kLimit) : 1;
      }
      ASSERT_EQ(covered, inputs_in_row[row]) << problem->name << " row " << row;
    }
  }
}

TEST(Problems, HaveRoomToRecordAFailureOnEachInput) {
  constexpr int kLimit = 6;
  const Answer crash{failure_cell(Verdict::crash)};
  for (const Problem* problem : kProblems) {
    const Grid grid(*problem, kLimit, Origin::recorded);
    for (const Input& input : all_inputs(*problem, kLimit)) {
      std::vector<Cell> row(grid.width(input), kNone);
      ASSERT_NO_THROW(grid.write(input, crash, row))
          << "Layout::width has no cell for " << problem->name << ' ' << problem->text(input);
      Answer stored;
      grid.read(input, row, stored);
      ASSERT_EQ(stored, crash) << problem->name << ' ' << problem->text(input);
    }
  }
}

TEST(Problems, LocateAndTourAnyRowUpToTheCeiling) {
  EXPECT_TRUE(rc::check([] {
    const Problem& problem = *kProblems.at(*rc::gen::inRange<std::size_t>(0, kProblems.size()));
    const std::uint64_t rows =
        problem.layout.row_count(static_cast<std::uint64_t>(problem.layout.ceiling));
    const auto row = *rc::gen::resize(100, rc::gen::inRange<std::uint64_t>(0, rows));
    const Capacities capacities = problem.layout.capacities_of(row);
    const auto largest = static_cast<std::uint64_t>(problem.largest_capacity(capacities));
    RC_ASSERT(problem.layout.row_of(capacities) == row);
    RC_ASSERT(problem.layout.row_count(largest - 1) <= row &&
              row < problem.layout.row_count(largest));

    // Format 1 has the most tours.
    const Grid grid(problem, problem.layout.ceiling, Origin::solver, 1);
    std::vector<Stop> room;
    Tour tour;
    if (!grid.has_segments() && problem.layout.width(capacities) > 0) {
      tour = grid.plan_tour(capacities, room).tour;
    }
    std::vector<int> visits(problem.layout.width(capacities));
    for (const Stop& stop : tour) {
      RC_ASSERT(++visits.at(stop.cell) == 1 && stop.context < Stop::kContexts);
    }
  }));
}

TEST(Problems, AnswerToEveryJudgesNameInAnyCase) {
  const std::map<std::string, std::pair<const Problem*, int>> names{
      {"POTS", {&kPots, 100}},          {"Poj3414", {&kPots, 100}},  {"hdu1495", {&kCola, 100}},
      {"UVa571", {&kJugs, 1000}},       {"zoj1005", {&kJugs, 1000}}, {"poj1606", {&kJugs, 1000}},
      {"milk", {&kMilk, 200}},          {"milk3", {&kMilk, 20}},     {"boj2251", {&kMilk, 200}},
      {"uva10603", {&kFill, 200}},      {"pour1", {&kPots, 40'000}}, {"p1215", {&kMilk, 20}},
      {"LeetCode365", {&kTotal, 1000}}, {"usaco620", {&kPails, 100}}};
  for (const auto& [name, expected] : names) {
    const Task task = find_task(name).value();
    EXPECT_EQ(std::pair(&task.problem, task.judge.limit), expected) << name;
  }
  EXPECT_FALSE(find_task("pot"));
}

}  // namespace
}  // namespace jugbase
