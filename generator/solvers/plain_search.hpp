#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <queue>
#include <span>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "puzzle/problem.hpp"

// One search for any puzzle, written to be obviously right. It shares only the rules with the
// other solvers.
namespace jugbase {

inline constexpr std::size_t kMaxVessels = 8;
inline constexpr int kMaxCapacity = 100'000'000;  ///< So that all the water fits an int.
inline constexpr std::size_t kMaxStates = 1'000'000;

/// What each vessel holds, or can hold, and then zeros.
using Levels = std::array<int, kMaxVessels>;

struct Puzzle {
  std::size_t vessels;
  Levels capacities;
  Levels start{};
  bool tap = false;
  Cost cost = Cost::moves;
};

Puzzle puzzle_of(const Problem& problem, const Capacities& capacities);

/// A state, with the last move of a cheapest route to it. It lives as long as its search.
struct Reached {
  std::span<const int> levels;
  std::int64_t cost;
  const Reached* before;  ///< Null for the start.
  Move move;
};

/// Dijkstra's algorithm. On ties it prefers the route that fills or pours the earlier vessel first.
class PlainSearch {
 public:
  /// Throws if a capacity is above kMaxCapacity.
  explicit PlainSearch(const Puzzle& puzzle);
  PlainSearch(const PlainSearch&) = delete;
  PlainSearch& operator=(const PlainSearch&) = delete;

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }

  /// Each state that can be reached, cheapest first, and then null. Throws past kMaxStates.
  const Reached* next();

  /// The next state whose levels are a goal, or null.
  const Reached* find(const std::function<bool(std::span<const int>)>& is_goal);

 private:
  struct Hash {
    std::size_t operator()(const Levels& levels) const;
  };
  using Entry = std::tuple<std::int64_t, std::uint64_t, const Reached*>;  ///< Cost, then arrival.

  void reach(const Levels& levels, std::int64_t cost, const Reached* before, Move move);

  Puzzle puzzle_;
  std::vector<Move> moves_;
  std::unordered_map<Levels, Reached, Hash> states_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
  std::uint64_t arrivals_ = 0;
};

}  // namespace jugbase
