#pragma once

#include "solvers/plain_search.hpp"

// The routes behind an answer, from the plain search. Each function throws for a puzzle that is
// past the limits of the search, or whose routes have more than Route::kMaxShownMoves.
namespace jugbase {

struct Walkthrough {
  Puzzle puzzle;
  Finding finding{};
  std::vector<Route> routes{};  ///< One for each of the finding's targets.
};

/// For a legal case.
Walkthrough walk_through(const Problem& problem, const Input& input);

/// For any puzzle. Its answer is the least cost.
Walkthrough walk_through(const Puzzle& puzzle, const GoalTest& is_goal);

struct CheapestRoutes {
  static constexpr std::size_t kListed = 100;
  static constexpr std::uint64_t kTooMany = UINT64_MAX;

  std::uint64_t count = 0;     ///< kTooMany stands for that many or more.
  std::vector<Route> first{};  ///< Up to kListed, in the order of their moves.
};

CheapestRoutes cheapest_routes(const Puzzle& puzzle, const GoalTest& is_goal);

/// Throws if `moves` are too many to show.
void require_showable(std::size_t moves);

}  // namespace jugbase
