#include "tester/checker/validator.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "jugbase/error.hpp"
#include "puzzle/case_reader.hpp"
#include "puzzle/judge_text.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

void require_in_range(const Task& task, const Input& input) {
  const Problem& problem = task.problem;
  problem.require_legal(input);
  for (std::size_t field = 0; field < problem.layout.fields.size(); ++field) {
    const int limit = task.judge.limit;
    const int most = field < problem.vessels() ? limit : problem.last_value(field, input, limit);
    if (input[field] <= most) continue;
    throw Error(fmt::format("{} is {}, and the judge sends at most {}",
                            problem.layout.fields[field], input[field], most));
  }
}

/// The line of `text` that begins at `start`, as a message shows it.
std::string line_at(std::string_view text, std::size_t start) {
  const std::string_view rest = text.substr(start);
  if (rest.empty()) return "the end";
  const std::size_t end = rest.find('\n');
  if (end == std::string_view::npos) return excerpt(rest) + " with no line end";
  return excerpt(rest.substr(0, end));
}

}  // namespace

void validate(const Task& task, std::string_view text) {
  std::vector<Case> cases;
  read_cases(task, text_from(text), [&](std::span<const Case> more) {
    cases.insert(cases.end(), more.begin(), more.end());
  });
  if (cases.empty()) throw Error("it holds no case");
  if (cases.size() > task.judge.most_cases) {
    throw Error(fmt::format("it holds {} cases, and the judge sends at most {}", cases.size(),
                            task.judge.most_cases));
  }
  std::vector<Input> inputs;
  for (const auto& [input, line] : cases) {
    try {
      require_in_range(task, input);
    } catch (const Error&) {
      rethrow_at_line(line);
    }
    inputs.push_back(input);
  }

  const std::string exact = framed(task, inputs);
  if (text == exact) return;
  const std::string_view same(text.begin(), std::ranges::mismatch(text, exact).in1);
  const std::size_t start = same.rfind('\n') + 1;  // On the first line, npos + 1 gives 0.
  throw Error(fmt::format("line {}: it has {} where the judge sends {}",
                          std::ranges::count(same, '\n') + 1, line_at(text, start),
                          line_at(exact, start)));
}

}  // namespace jugbase
