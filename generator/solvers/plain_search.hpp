#pragma once

#include <functional>

#include "puzzle/problem.hpp"

// One search for any puzzle, written to be obviously right. It shares only the rules with the
// other solvers.
namespace jugbase {

inline constexpr std::size_t kMaxVessels = 8;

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

/// The least cost of a state that is a goal, or kNone.
Cell least_cost(const Puzzle& puzzle, const std::function<bool(std::span<const int>)>& is_goal);

}  // namespace jugbase
