#pragma once

#include <optional>

#include "puzzle/problem.hpp"

namespace jugbase {

#define JUGBASE_PROBLEM(name) extern const Problem name;
#include "puzzle/catalog.inc"
#undef JUGBASE_PROBLEM

inline constexpr std::array kProblems{
#define JUGBASE_PROBLEM(name) &(name),
#include "puzzle/catalog.inc"
#undef JUGBASE_PROBLEM
};

/// Looks up a problem's or a judge's name, in any letter case.
std::optional<Task> find_task(std::string_view name);

/// Every name that find_task knows.
std::vector<std::string_view> task_names();

}  // namespace jugbase
