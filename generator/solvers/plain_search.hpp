#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <queue>
#include <span>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "puzzle/route.hpp"

// One search for any puzzle, written to be obviously right. It shares only the rules with the
// other solvers.
namespace jugbase {

inline constexpr int kMaxCapacity = 100'000'000;  ///< So that all the water fits an int.
inline constexpr std::size_t kMaxStates = 1'000'000;

/// A state, with the last move of a cheapest route to it. It lives as long as its search.
struct Reached {
  static constexpr std::uint32_t kUnsettled = UINT32_MAX;

  const Levels* levels;
  std::int64_t cost;
  const Reached* before;  ///< Null for the start.
  Move move;
  std::uint32_t number = kUnsettled;  ///< Its place among the settled states.
};

/// A move that changes a state.
struct Edge {
  Move move;
  const Reached* to;
  bool is_cheapest;  ///< It lies on a cheapest route to that state.
};

/// Dijkstra's algorithm. On ties it prefers the route that fills or pours the earlier vessel first.
class PlainSearch {
 public:
  /// Throws if a capacity is above kMaxCapacity.
  explicit PlainSearch(const Puzzle& puzzle);
  PlainSearch(const PlainSearch&) = delete;
  PlainSearch& operator=(const PlainSearch&) = delete;

  /// Settles the cheapest state that is left, and returns it, or null. Throws past kMaxStates.
  const Reached* next();

  /// The next state whose levels are a goal, or null.
  const Reached* find(const GoalTest& is_goal);

  /// Settles at least every state that costs at most this, and returns all settled states, cheapest
  /// first.
  std::span<const Reached* const> settle(std::int64_t most_cost = INT64_MAX);

  /// The moves from a settled state, in the order of Puzzle::moves.
  [[nodiscard]] std::vector<Edge> edges_from(const Reached& state) const;

 private:
  struct Hash {
    std::size_t operator()(const Levels& levels) const;
  };
  using Entry = std::tuple<std::int64_t, std::uint64_t, Reached*>;  ///< Cost, then arrival.

  void for_each_move(const Reached& state, auto visit) const;
  void reach(const Levels& levels, std::int64_t cost, const Reached* before, Move move);

  Puzzle puzzle_;
  std::vector<Move> moves_;
  std::unordered_map<Levels, Reached, Hash> states_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
  std::vector<const Reached*> settled_;
  std::uint64_t arrivals_ = 0;
};

}  // namespace jugbase
