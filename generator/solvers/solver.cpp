#include "solvers/solver.hpp"

#include "puzzle/catalog.hpp"
#include "solvers/formula.hpp"
#include "solvers/plain_search.hpp"
#include "solvers/row_search.hpp"

namespace jugbase {
namespace {

Solve reference(const Problem& problem) {
  return [&problem](const Capacities& capacities, std::span<Cell> row) {
    const Rules& rules = problem.rules;
    for (int target = problem.layout.first_target; Cell & cell : row) {
      PlainSearch search(puzzle_of(problem, capacities));
      const Reached* const end =
          search.find([&](std::span<const int> levels) { return rules.goal.met(levels, target); });
      cell = end != nullptr ? static_cast<Cell>(end->cost) : kNone;
      if (rules.question == Question::every_target) cell = std::min(cell, 0);
      ++target;
    }
  };
}

}  // namespace

std::vector<Solver> solvers_for(const Problem& problem) {
  std::vector<Solver> solvers{{"bfs", row_search}, {"reference", reference}};
  if (&problem == &kPots || &problem == &kJugs) solvers.push_back({"formula", two_jug_formula});
  if (&problem == &kCola) solvers.push_back({"formula", cola_formula});
  return solvers;
}

}  // namespace jugbase
