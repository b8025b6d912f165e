#pragma once

#include "lesson/exercise.hpp"

namespace jugbase::cli {

/// Every state that can be reached and every move between them, in Graphviz's DOT. States of equal
/// cost form a layer, and the exercise's route is marked.
std::string state_graph(const Exercise& exercise);

}  // namespace jugbase::cli
