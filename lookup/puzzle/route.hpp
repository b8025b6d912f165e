#pragma once

#include "puzzle/problem.hpp"

namespace jugbase {

/// A shortest route of two jugs and a tap. Each is a prefix of one of two *forced walks*, which
/// carry water from a source jug to the other: fill the source if it is empty, else empty the
/// other jug; then pour the source into the other; and so on.
struct Route {
  Pair jugs;
  std::uint8_t source;
  Cell moves;

  /// Calls `visit(move, levels)` for each move, with the levels after it.
  void walk(auto visit) const {
    const auto receiver = static_cast<std::uint8_t>(1 - source);
    Pair levels{};
    for (Cell made = 0; made < moves; ++made) {
      const Move move = made % 2 == 1         ? Move{source, receiver}
                        : levels[source] == 0 ? Move{kTap, source}
                                              : Move{receiver, kTap};
      pour(move, jugs, levels);
      visit(move, levels);
    }
  }

  /// The levels after the last move, in constant time.
  [[nodiscard]] Pair end() const;
};

/// Whether `route` ends at the goal of `input`.
bool solves(const Problem& problem, const Input& input, const Route& route);

/// The route of `count` moves, from jug `on_ties` if there are two. Throws if there is none.
Route route_of(const Problem& problem, const Input& input, Cell count, std::uint8_t on_ties = 0);

}  // namespace jugbase
