#pragma once

#include <optional>

#include "puzzle/problem.hpp"

namespace jugbase {

extern const Problem kPots, kCola, kJugs, kMilk, kFill, kTotal, kPails;

inline constexpr std::array kProblems{&kPots, &kCola, &kJugs, &kMilk, &kFill, &kTotal, &kPails};

/// Looks up a problem's or a judge's name, in any letter case.
std::optional<Task> find_task(std::string_view name);

/// Every name that find_task knows.
std::vector<std::string_view> task_names();

}  // namespace jugbase
