#pragma once

#include <functional>

#include "puzzle/problem.hpp"

// One puzzle, and a route through it as a list of steps. Queries, `solve` and the checker all put
// their routes in this form, whether they come from a table, a search or someone's output.
namespace jugbase {

inline constexpr std::size_t kMaxVessels = 8;

/// What each vessel holds, or can hold, and then zeros.
using Levels = std::array<int, kMaxVessels>;

/// Whether the levels of a puzzle's vessels are its goal.
using GoalTest = std::function<bool(std::span<const int>)>;

inline GoalTest goal_test(const Goal& goal, int target) {
  return [=](std::span<const int> levels) { return goal.met(levels, target); };
}

inline constexpr std::array<std::string_view, kMaxVessels> kLetters{"A", "B", "C", "D",
                                                                    "E", "F", "G", "H"};

struct Puzzle {
  std::size_t vessels;
  Levels capacities{};
  Levels start{};
  bool has_tap = false;  ///< And a drain.
  Cost cost = Cost::moves;
  std::span<const std::string_view> names = kLetters;  ///< Of the vessels, and maybe more.
  const Notation* notation = nullptr;                  ///< If a judge has names for the moves.

  /// Those of `levels` that belong to a vessel.
  [[nodiscard]] std::span<const int> in_use(const Levels& levels) const {
    return std::span(levels).first(vessels);
  }
  [[nodiscard]] int cost_of_pouring(int volume) const { return cost == Cost::moves ? 1 : volume; }

  /// Every move: for each vessel, filling it, emptying it, and pouring it into each other.
  [[nodiscard]] std::vector<Move> moves() const;
  /// "pour A B"
  [[nodiscard]] std::string name_of(Move move) const;
};

Puzzle puzzle_of(const Problem& problem, const Capacities& capacities);

struct Step {
  Move move;
  Levels levels;  ///< After the move.
};

struct Route {
  /// The most moves that one command shows, in all its routes together.
  static constexpr std::size_t kMaxShownMoves = 250'000;

  Levels start{};
  std::vector<Step> steps{};
  std::int64_t cost = 0;

  [[nodiscard]] const Levels& end() const { return steps.empty() ? start : steps.back().levels; }
};

/// Makes someone's moves, which must be moves of the puzzle, whether or not they do any good.
Route replay(const Puzzle& puzzle, std::span<const Move> moves);

/// "6 moves", or "14 poured in 6 moves".
std::string cost_text(const Puzzle& puzzle, const Route& route);

/// Says whether a route misses the goal, reaches it at too high a cost, or is a cheapest one.
std::string review(const Puzzle& puzzle, const Route& route, const GoalTest& is_goal,
                   std::int64_t least_cost);

}  // namespace jugbase
