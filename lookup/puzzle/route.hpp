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
  bool fills_both = false;  ///< The one exception: two fills reach the largest total.

  /// Calls `visit(move, levels)` for each move, with the levels after it.
  void walk(auto visit) const {
    // In the walk's own terms, so that the levels stay in registers.
    const Pair sizes{jugs[source], jugs[1U - source]};
    const auto receiver = static_cast<std::uint8_t>(1 - source);
    Pair levels{};
    const auto step = [&](Move move) {
      visit(move, source == 0 ? levels : Pair{levels[1], levels[0]});
    };
    if (fills_both) {
      levels[0] = sizes[0];
      step({kTap, source});
      levels = sizes;
      return step({kTap, receiver});
    }
    for (Cell left = moves; left > 0; left -= 2) {
      const bool fills = levels[0] == 0;
      levels = fills ? Pair{sizes[0], levels[1]} : Pair{levels[0], 0};
      step(fills ? Move{kTap, source} : Move{receiver, kTap});
      if (left == 1) break;
      pour({0, 1}, sizes, levels);
      step({source, receiver});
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
