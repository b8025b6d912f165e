#include "cli/framework/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <numeric>
#include <utility>
#include <vector>

#include "puzzle/heading.hpp"
#include "support/numbers.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"

namespace jugbase::cli {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> costs(to.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = costs[0]++;
    for (std::size_t i = 0; i < to.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i] ? 0 : 1);
      diagonal = std::exchange(costs[i + 1], std::min({replaced, costs[i] + 1, costs[i + 1] + 1}));
    }
  }
  return costs.back();
}

}  // namespace

std::string suggestion(std::string_view typed, std::span<const std::string_view> names) {
  const auto distance = [typed](std::string_view name) { return edit_distance(typed, name); };
  const std::string_view nearest = std::ranges::min(names, {}, distance);
  return distance(nearest) <= 2 ? fmt::format("; did you mean {}?", nearest) : "";
}

Task task_named(std::string_view name) {
  if (const std::optional<Task> task = find_task(name)) return *task;
  throw Error(fmt::format("{} is not a problem{}\nThe problems are: {}", excerpt(name),
                          suggestion(name, task_names()), joined(task_names(), " ")));
}

std::vector<Input> cases_in(const Problem& problem, std::span<const std::string> words,
                            std::size_t most) {
  std::vector<int> numbers;
  for (std::string_view word : words) {
    while (const std::optional<int> number = take_number(word)) numbers.push_back(*number);
  }
  const std::size_t fields = problem.layout.fields.size();
  if (numbers.empty() || numbers.size() % fields != 0 || numbers.size() / fields > most) {
    throw Error(fmt::format("{}, but the arguments have {}", case_shape(problem),
                            counted(numbers.size(), "number")));
  }
  std::vector<Input> cases(numbers.size() / fields);
  for (std::size_t i = 0; i < numbers.size(); ++i) cases[i / fields][i % fields] = numbers[i];
  for (const Input& input : cases) problem.require_legal(input);
  return cases;
}

std::string invocation(std::string_view program) {
  return shell_word(
      std::filesystem::path(program_invocation_name).replace_filename(program).native());
}

std::string path_argument(const std::string& path) {
  return shell_word(path.starts_with('-') ? "./" + path : path);
}

}  // namespace jugbase::cli
