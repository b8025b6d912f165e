#include "solvers/formula.hpp"

#include <utility>

namespace jugbase {
namespace {

// Pouring from the small jug, f fills and d drops of the large jug leave f * small - d * large,
// and a pour follows each of them. Pouring the other way reaches the same amount by the rest of
// one whole cycle, less the last drop and pour.
void count_moves(int small, int large, bool either_jug, std::span<Cell> row) {
  const int unit = std::gcd(small, large);
  const int cycle = 2 * (small + large) / unit;
  std::ranges::fill(row, kNone);
  int moves = 2;
  for (int amount = small; amount != large;) {
    // After a drop, the amount was in the small jug two moves earlier.
    const int upward = either_jug && amount < small ? moves - 2 : moves;
    row[as_size(amount - 1)] = std::min(upward, cycle - moves - 2);
    const bool overflows = amount + small > large;
    amount += overflows ? small - large : small;
    moves += overflows ? 4 : 2;
  }
  if (either_jug) row[as_size(small - 1)] = 1;
  row.back() = 1;
}

}  // namespace

Solve two_jug_formula(const Problem& problem) {
  const bool either_jug = problem.rules.goal.kind == Goal::Kind::any_vessel;
  return [either_jug, solved = Pair{}, cells = std::vector<Cell>()](const Capacities& jugs,
                                                                    std::span<Cell> row) mutable {
    const Pair sizes{std::min(jugs[0], jugs[1]), std::max(jugs[0], jugs[1])};
    if (std::exchange(solved, sizes) != sizes) {
      cells.resize(row.size());
      count_moves(sizes[0], sizes[1], either_jug, cells);
    }
    std::ranges::copy(cells, row.begin());
  };
}

Solve cola_formula(const Problem& /*problem*/) {
  return [](const Capacities& capacities, std::span<Cell> row) {
    const int units = capacities[0] / std::gcd(capacities[1], capacities[2]);
    row[0] = units % 2 == 0 ? units - 1 : kNone;
  };
}

// Bezout's identity.
std::string reachable_totals(Pair jugs, int last) {
  const std::size_t unit = as_size(std::gcd(jugs[0], jugs[1]));
  const std::size_t end = as_size(std::min(jugs[0] + jugs[1], last));
  std::string truths(as_size(last), '0');
  for (std::size_t total = unit; total <= end; total += unit) truths[total - 1] = '1';
  return truths;
}

}  // namespace jugbase
