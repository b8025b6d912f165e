#pragma once

#include "cli/pictures/svg.hpp"
#include "puzzle/problem.hpp"

namespace jugbase {

/// The route of `count` moves as a path over the puzzle's states, one jug's level along each
/// axis. If `count` is kNone, the states that can be reached, and why none of them is the goal.
Svg route_picture(const Task& task, const Input& input, Cell count);

}  // namespace jugbase
