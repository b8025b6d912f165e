#include "puzzle/route.hpp"

#include <fmt/format.h>

#include "jugbase/error.hpp"

namespace jugbase {

// A fill adds the source's capacity to the total, and emptying takes away the receiver's. Modulo
// the sum of the two, these are the same step.
Pair Route::end() const {
  if (fills_both) return jugs;
  const int from = jugs[source];
  const int to = jugs[1U - source];
  const int total = static_cast<int>(as_size(moves / 2) * as_size(from) % as_size(from + to));
  Pair levels{std::max(total - to, 0), std::min(total, to)};
  if (moves % 2 == 1) levels = levels[0] == 0 ? Pair{from, levels[1]} : Pair{levels[0], 0};
  return source == 0 ? levels : Pair{levels[1], levels[0]};
}

bool solves(const Problem& problem, const Input& input, const Route& route) {
  // A walk has met every state by then.
  if (route.moves < 1 || route.moves >= 2 * (route.jugs[0] + route.jugs[1])) return false;
  const std::array levels = problem.levels(input, route.end());
  return problem.rules.goal.met(std::span(levels).first(problem.vessels()), problem.target(input));
}

Route route_of(const Problem& problem, const Input& input, Cell count, std::uint8_t on_ties) {
  const bool fills_both = problem.rules.goal.kind == Goal::Kind::total && count == 2;
  for (const int source : {+on_ties, 1 - on_ties}) {
    const Route route{problem.jugs(input), static_cast<std::uint8_t>(source), count, fills_both};
    if (solves(problem, input, route)) return route;
  }
  throw Error(
      fmt::format("the table gives {} moves for {}, but no shortest route has that length: "
                  "the solver that built it is wrong",
                  count, problem.text(input)));
}

}  // namespace jugbase
