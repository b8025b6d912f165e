#include "query/compare.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "puzzle/input_order.hpp"

namespace jugbase {
namespace {

void keep_if_among_smallest(const Problem& problem, const Difference& difference,
                            std::vector<Difference>& examples) {
  const auto place = std::ranges::upper_bound(examples, difference.input, InputOrder{&problem},
                                              &Difference::input);
  if (place - examples.begin() == Comparison::kExamples) return;
  examples.insert(place, difference);
  if (examples.size() > Comparison::kExamples) examples.pop_back();
}

void compare_row(const Problem& problem, std::uint64_t number, Row old_row, Row new_row,
                 Comparison& result) {
  Difference found{};
  for (const Input& input : inputs_of_row(problem, number, result.limit)) {
    found.input = input;
    problem.answer(input, old_row, found.old_answer);
    problem.answer(input, new_row, found.new_answer);
    if (found.old_answer == found.new_answer) continue;
    const std::uint64_t inputs =
        problem.layout.folded != nullptr ? problem.layout.folded(input, result.limit) : 1;
    result.differences += inputs;
    result.kinds[kind_of(problem, found)] += inputs;
    keep_if_among_smallest(problem, found, result.examples);
  }
}

}  // namespace

std::string_view kind_of(const Problem& problem, const Difference& difference) {
  if (!problem.counts_moves()) return "changed";
  const Cell before = difference.old_answer[0];
  const Cell now = difference.new_answer[0];
  if (now < kNone) return before < kNone ? "changed" : "now-fails";
  if (before < kNone) return "no-longer-fails";
  if (now == kNone) return "now-impossible";
  if (before == kNone) return "now-solved";
  return now > before ? "higher" : "lower";
}

Comparison compare(TableReader& old_table, TableReader& new_table, const RowObserver& observer) {
  const Problem& problem = old_table.problem();
  if (&problem != &new_table.problem()) {
    throw Error(fmt::format("a table for {} cannot be compared with one for {}", problem.name,
                            new_table.problem().name));
  }
  const auto [low, high] = std::minmax(old_table.header().limit, new_table.header().limit);
  Comparison result;
  result.limit = static_cast<int>(low);
  result.compared = problem.layout.input_count(low);
  result.left_out = problem.layout.input_count(high) - result.compared;

  const std::uint64_t rows = problem.layout.row_count(low);
  for (std::uint64_t block = 0; block < block_count(rows); ++block) {
    if (old_table.header().version == new_table.header().version &&
        old_table.frame(block) == new_table.frame(block))
      continue;
    const std::uint64_t first = block * kRowsPerBlock;
    for (std::uint64_t row = first; row < std::min(first + kRowsPerBlock, rows); ++row) {
      const Row old_row = old_table.row(row);
      const Row new_row = new_table.row(row);
      if (std::ranges::equal(old_row, new_row)) continue;
      const std::uint64_t before = result.differences;
      compare_row(problem, row, old_row, new_row, result);
      if (observer) observer(problem.layout.capacities_of(row), result.differences - before);
    }
  }
  return result;
}

}  // namespace jugbase
