#pragma once

#include "cli/pictures/vessels_picture.hpp"
#include "solvers/walkthrough.hpp"

namespace jugbase::cli {

/// A puzzle of the user's own, in the words of the options that describe it.
struct PuzzleWords {
  std::optional<std::string> jugs;
  std::optional<std::string> start;
  std::optional<std::string> goal;
  std::optional<std::string> cost;
  bool tap = false;
};

/// A puzzle that `solve` was given, with its answer and the words around it.
struct Exercise {
  Walkthrough walkthrough;
  Captions captions;   ///< The subtitle says which rules were assumed.
  GoalTest is_goal{};  ///< Empty unless the answer is the cost of one route to one goal.
  bool has_several_numbers = false;

  [[nodiscard]] const Puzzle& puzzle() const { return walkthrough.puzzle; }
};

/// For a legal case.
Exercise exercise_for(const Task& task, const Input& input);

/// Throws if the words make no puzzle. With no goal, nothing is solved.
Exercise exercise_for(const PuzzleWords& words);

}  // namespace jugbase::cli
