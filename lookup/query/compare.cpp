#include "query/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "puzzle/input_order.hpp"
#include "puzzle/verdict.hpp"

namespace jugbase {
namespace {

/// How two unequal answers differ in what the judge asks for, if they do.
std::optional<Change> change_between(const Problem& problem, Row before, Row now) {
  const bool failed = !before.empty() && is_failure(before[0]);
  const bool fails = !now.empty() && is_failure(now[0]);
  if (fails) return failed ? Change::changed : Change::now_fails;
  if (failed) return Change::no_longer_fails;
  if (problem.kind.is_list) return Change::changed;
  if (now[0] == kNone) return Change::now_impossible;
  if (before[0] == kNone) return Change::now_solved;
  if (now[0] == kYes || before[0] == kYes) return std::nullopt;
  if (!std::ranges::equal(before.subspan(1), now.subspan(1))) return Change::other_amount;
  return now[0] > before[0] ? Change::higher : Change::lower;
}

/// Marks the rows that differ, in two tables whose grids are alike. It is empty if none does.
std::vector<bool> unequal_rows(TableReader& old_table, TableReader& new_table,
                               const Progress& progress) {
  const std::uint64_t rows = std::min(old_table.header().rows, new_table.header().rows);
  const bool same_coding = old_table.grid().has_segments() == new_table.grid().has_segments();
  std::vector<bool> unequal;
  for (std::uint64_t first = 0; first < rows; first += kRowsPerBlock) {
    const std::uint64_t block = first / kRowsPerBlock;
    if (same_coding && old_table.frame(block) == new_table.frame(block)) continue;
    if (progress) progress(static_cast<double>(first) / static_cast<double>(rows) / 2);
    for (std::uint64_t row = first; row < std::min(first + kRowsPerBlock, rows); ++row) {
      if (std::ranges::equal(old_table.row(row), new_table.row(row))) continue;
      unequal.resize(rows);
      unequal[row] = true;
    }
  }
  return unequal;
}

}  // namespace

void require_comparable(const TableReader& old_table, const TableReader& new_table) {
  if (&old_table.problem() == &new_table.problem()) return;
  throw Error(fmt::format("a table for {} cannot be compared with one for {}",
                          old_table.problem().name, new_table.problem().name));
}

Comparison compare(TableReader& old_table, TableReader& new_table,
                   const std::function<void(const Difference&)>& observe,
                   const Progress& progress) {
  require_comparable(old_table, new_table);
  const Problem& problem = old_table.problem();
  const auto [low, high] = std::minmax(old_table.header().limit, new_table.header().limit);
  Comparison result;
  result.limit = static_cast<int>(low);
  result.compared = problem.layout.input_count(low);
  result.left_out = problem.layout.input_count(high) - result.compared;

  const Grid& old_grid = old_table.grid();
  const Grid& new_grid = new_table.grid();
  const bool alike =
      old_grid.spelled_out() == new_grid.spelled_out() && (!old_grid.spelled_out() || low == high);
  const std::vector<bool> unequal =
      alike ? unequal_rows(old_table, new_table, progress) : std::vector<bool>();
  if (alike && unequal.empty()) return result;

  Difference found{};
  InputStream inputs(problem, result.limit);
  while (const std::optional<Capacities> capacities = inputs.skip_row()) {
    if (alike && !unequal[old_grid.row_of(*capacities)]) continue;
    if (progress) progress(alike ? (1 + inputs.share_done()) / 2 : inputs.share_done());
    const RowAnswers old_row(old_grid, old_table.row_for(*capacities));
    const RowAnswers new_row(new_grid, new_table.row_for(*capacities));
    for_each_target(problem, *capacities, result.limit, [&](const Input& input) {
      old_row.read(input, found.old_answer);
      new_row.read(input, found.new_answer);
      if (found.old_answer == found.new_answer) return;
      const auto change = change_between(problem, found.old_answer, found.new_answer);
      if (!change) return;
      found.input = input;
      found.change = *change;
      ++result.kinds[static_cast<std::size_t>(*change)];
      if (++result.differences <= Comparison::kExamples) result.examples.push_back(found);
      if (observe) observe(found);
    });
  }
  return result;
}

}  // namespace jugbase
