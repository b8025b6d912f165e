#pragma once

#include "puzzle/problem.hpp"

namespace jugbase {

/// Whether `line` has words and no digits. Throws if they name the problem's numbers in another
/// order.
bool is_heading(const Problem& problem, std::string_view line);

/// "a pots case is A B C"
std::string case_shape(const Problem& problem);

}  // namespace jugbase
