#include "solvers/solver.hpp"

#include <utility>

#include "solvers/plain_search.hpp"
#include "solvers/row_search.hpp"

namespace jugbase {
namespace {

/// If the goal does not tell the jugs apart, jugs B A have the same row as A B, which comes just
/// before it. This copies that row and saves a search.
RowFiller sharing_mirrors(const Problem& problem, RowFiller fill_row) {
  if (!problem.rules.goal.treats_jugs_alike() || problem.rules.full) return fill_row;
  return [fill_row = std::move(fill_row), solved = Capacities{}, cells = std::vector<Cell>()](
             const Capacities& jugs, std::span<Cell> row) mutable {
    const Capacities sorted{std::min(jugs[0], jugs[1]), std::max(jugs[0], jugs[1])};
    if (std::exchange(solved, sorted) != sorted) {
      cells.resize(row.size());
      fill_row(sorted, cells);
    }
    std::ranges::copy(cells, row.begin());
  };
}

RowFiller bfs(const Problem& problem) { return sharing_mirrors(problem, row_search(problem)); }

RowFiller formula(const Problem& problem) { return sharing_mirrors(problem, problem.formula); }

RowFiller reference(const Problem& problem) {
  return [&problem](const Capacities& capacities, std::span<Cell> row) {
    const Goal& goal = problem.rules.goal;
    for (int target = problem.layout.first_target; Cell & cell : row) {
      PlainSearch search(puzzle_of(problem, capacities));
      const Reached* const end =
          search.find([&](std::span<const int> levels) { return goal.met(levels, target); });
      cell = end == nullptr ? kNone : problem.kind.is_list ? 0 : static_cast<Cell>(end->cost);
      ++target;
    }
  };
}

}  // namespace

std::vector<Solver> solvers_for(const Problem& problem) {
  std::vector<Solver> solvers{{"bfs", bfs}, {"reference", reference}};
  if (problem.formula != nullptr) solvers.push_back({"formula", formula});
  return solvers;
}

const Answer& Oracle::answer(const Input& input) {
  if (const std::uint64_t number = problem_->layout.row_of(input); number != row_number_) {
    const Capacities capacities = problem_->layout.capacities_of(number);
    row_.resize(problem_->layout.width(capacities));
    fill_row_(capacities, row_);
    row_number_ = number;
  }
  problem_->answer(input, row_, answer_);
  return answer_;
}

}  // namespace jugbase
