#pragma once

#include "lesson/exercise.hpp"

// What `solve` prints. Each function gives text for a person, or with `json` one line of JSON.
namespace jugbase::cli {

std::string show_routes(const Exercise& exercise, bool json);

/// How many cheapest routes there are, and the first of them.
std::string show_all_routes(const Exercise& exercise, bool json);

/// Every state that can be reached, cheapest first.
std::string show_states(const Exercise& exercise, bool json);

struct Marking {
  std::string output;
  std::string complaint;  ///< Names the first line that is not a move, if there is one.
  bool is_cheapest;
};

/// Replays someone's `moves`, one a line. The exercise must have a goal.
Marking show_replay(const Exercise& exercise, std::string_view moves, bool json);

}  // namespace jugbase::cli
