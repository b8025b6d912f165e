#pragma once

#include "lesson/exercise.hpp"

namespace jugbase::cli {

struct WrittenRoute {
  Route route;            ///< Up to the first line that is at fault.
  std::string complaint;  ///< Names that line, or a count of moves that is wrong.
};

/// Reads and replays a route as a person, a judge or `solve` writes it: one move a line, or the
/// states that it goes through. Throws if it is not text, or too long.
WrittenRoute read_route(const Exercise& exercise, std::string_view text);

}  // namespace jugbase::cli
