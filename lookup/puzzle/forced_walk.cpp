#include "puzzle/forced_walk.hpp"

#include <fmt/format.h>

#include "jugbase/error.hpp"

namespace jugbase {

// A fill adds the source's capacity to the total, and emptying takes away the receiver's. Modulo
// the sum of the two, these are the same step.
Pair ForcedWalk::end() const {
  if (fills_both) return jugs;
  const int from = jugs[source];
  const int to = jugs[1U - source];
  const int total = static_cast<int>(as_size(moves / 2) * as_size(from) % as_size(from + to));
  Pair levels{std::max(total - to, 0), std::min(total, to)};
  if (moves % 2 == 1) levels = levels[0] == 0 ? Pair{from, levels[1]} : Pair{levels[0], 0};
  return source == 0 ? levels : Pair{levels[1], levels[0]};
}

bool ForcedWalk::solves(const Problem& problem, const Input& input) const {
  // A longer walk would have come back to a state that it had been in.
  if (moves < 1 || moves >= 2 * (jugs[0] + jugs[1])) return false;
  const std::array levels = problem.levels(input, end());
  return problem.rules.goal.met(std::span(levels).first(problem.vessels()), problem.target(input));
}

void ForcedWalk::write_route(const Problem& problem, const Input& input, Route& route) const {
  const Rules& rules = problem.rules;
  const auto from = static_cast<std::uint8_t>(rules.first_jug() + source);
  const auto to = static_cast<std::uint8_t>(rules.first_jug() + 1 - source);
  const auto supply = static_cast<std::uint8_t>(rules.full.value_or(kTap));
  // With a tap, the rest of the water goes to a place that is not a vessel's, and is 0.
  const std::size_t rest_place = rules.full.value_or(2);
  const int water = rules.full ? input[*rules.full] : 0;

  route.start = {};
  route.start[rest_place] = water;
  route.cost = moves;
  route.steps.resize(as_size(moves));
  const Pair sizes{jugs[source], jugs[1U - source]};
  Pair held{};  // By the source and by the other jug.
  for (bool pours = false; Step & step : route.steps) {
    if (pours && !fills_both) {
      pour({0, 1}, sizes, held);
      step.move = {from, to};
    } else if (pours) {
      held = sizes;
      step.move = {supply, to};
    } else {
      const bool fills = held[0] == 0;
      held = fills ? Pair{sizes[0], held[1]} : Pair{held[0], 0};
      step.move = fills ? Move{supply, from} : Move{to, supply};
    }
    pours = !pours;
    step.levels[from] = held[0];
    step.levels[to] = held[1];
    step.levels[rest_place] = std::max(water - held[0] - held[1], 0);
  }
}

ForcedWalk walk_of(const Problem& problem, const Input& input, Cell count, std::uint8_t on_ties) {
  const Pair jugs = problem.jugs(input);
  const auto other = static_cast<std::uint8_t>(1 - on_ties);
  for (const ForcedWalk& walk : {ForcedWalk{jugs, on_ties, count}, ForcedWalk{jugs, other, count},
                                 ForcedWalk{jugs, on_ties, 2, true}}) {
    if (walk.moves == count && walk.solves(problem, input)) return walk;
  }
  throw Error(
      fmt::format("the table gives {} moves for {}, but no shortest route has that length: "
                  "the solver that built it is wrong",
                  count, problem.text(input)));
}

// Pouring from the small jug, f fills and d drops of the large jug leave f * small - d * large,
// and a pour follows each of them. Pouring the other way reaches the same amount by the rest of
// one whole cycle, less the last drop and pour.
void count_forced_moves(Pair jugs, bool either_jug, std::span<Cell> row) {
  const int small = std::ranges::min(jugs);
  const int large = std::ranges::max(jugs);
  const int cycle = 2 * (small + large) / std::gcd(small, large);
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

}  // namespace jugbase
