#pragma once

#include "puzzle/route.hpp"

namespace jugbase {

/// A shortest route of two jugs and their supply carries water one way only, from a source jug to
/// the other. So every move is forced: fill the source if it is empty, else empty the other jug;
/// then pour the source into the other; and so on. That is why a table needs only the count.
struct ForcedWalk {
  Pair jugs;
  std::uint8_t source;
  Cell moves;
  bool fills_both = false;  ///< The one exception: two fills reach the largest total.

  /// The levels of the jugs after the last move, in constant time.
  [[nodiscard]] Pair end() const;

  /// Whether it ends at the goal of `input`.
  [[nodiscard]] bool solves(const Problem& problem, const Input& input) const;

  /// Overwrites `route` with its steps, in the vessels of the problem's puzzle.
  void write_route(const Problem& problem, const Input& input, Route& route) const;
};

/// The walk of `count` moves that solves `input`, from jug `on_ties` if two do. Throws if none
/// does.
ForcedWalk walk_of(const Problem& problem, const Input& input, Cell count,
                   std::uint8_t on_ties = 0);

/// Fills a row of two jugs and a tap with the length of the shorter walk to each target, by number
/// theory alone. The target is to be in the larger jug, or in `either_jug`.
void count_forced_moves(Pair jugs, bool either_jug, std::span<Cell> row);

}  // namespace jugbase
