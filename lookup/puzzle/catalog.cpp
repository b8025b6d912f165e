#include "puzzle/catalog.hpp"

#include "support/strings.hpp"

namespace jugbase {

std::optional<Task> find_task(std::string_view name) {
  const std::string lower = lower_case(name);
  for (const Problem* problem : kProblems) {
    for (const Judge& judge : problem->judges) {
      if (lower == problem->name || lower == judge.name) return Task{*problem, judge};
    }
  }
  return std::nullopt;
}

std::vector<std::string_view> task_names() {
  std::vector<std::string_view> names;
  for (const Problem* problem : kProblems) {
    names.push_back(problem->name);
    for (const Judge& judge : problem->judges) {
      if (judge.name != problem->name) names.push_back(judge.name);
    }
  }
  return names;
}

}  // namespace jugbase
