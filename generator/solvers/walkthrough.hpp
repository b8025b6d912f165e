#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "solvers/plain_search.hpp"

namespace jugbase {

/// A puzzle's answer, with the pours behind it.
struct Walkthrough {
  static constexpr std::size_t kMaxMoves = 250'000;  ///< Of all its routes together.

  struct Step {
    std::string move;
    std::vector<int> levels;  ///< After the move.
  };

  struct Way {
    int target;
    std::int64_t cost;
    std::vector<Step> steps;
  };

  Puzzle puzzle;
  std::vector<std::string> names;      ///< Of the vessels.
  std::vector<std::int64_t> answer{};  ///< Empty if there is none.
  std::vector<Way> ways{};             ///< One, or one for each target of a list, or none.

  /// A table of the moves and the levels. Past `most` moves, those in the middle are left out.
  [[nodiscard]] std::string text(const Way& way, std::size_t most = kMaxMoves) const;
};

/// For a legal case of any size that the plain search can take.
Walkthrough walk_through(const Problem& problem, const Input& input);

/// For any puzzle. Its vessels are called A, B and so on.
Walkthrough walk_through(const Puzzle& puzzle,
                         const std::function<bool(std::span<const int>)>& is_goal);

}  // namespace jugbase
