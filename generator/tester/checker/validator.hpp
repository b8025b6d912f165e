#pragma once

#include <string_view>

#include "puzzle/problem.hpp"

namespace jugbase {

/// Throws an Error that names the cause, unless `text` is an input exactly as the judge would send
/// it.
void validate(const Task& task, std::string_view text);

}  // namespace jugbase
