#include "puzzle/judge_text.hpp"

#include <fmt/core.h>

#include "puzzle/verdict.hpp"
#include "support/quantity.hpp"

namespace jugbase {
namespace {

void append_line(std::span<const int> numbers, std::string& text) {
  for (const int& number : numbers) {
    if (&number != numbers.data()) text += ' ';
    text += std::to_string(number);
  }
  text += '\n';
}

/// What is written in place of the numbers, if anything.
std::string_view stand_in(const Notation& notation, const Answer& answer) {
  if (answer.empty() || answer[0] >= 0) return "";
  if (answer[0] != kNone) return failure_name(answer[0]);
  return notation.no_answer.empty() ? "none" : notation.no_answer;
}

std::string why_none(const Problem& problem, const Input& input) {
  const auto [a, b] = problem.jugs(input);
  const std::string multiple =
      fmt::format("every reachable amount is a multiple of {}", std::gcd(a, b));
  if (problem.rules.goal.kind == Goal::Kind::halves) {
    if ((a + b) % 2 == 1)
      return fmt::format("every reachable amount is whole, and {} is odd", a + b);
    return fmt::format("{}, and the half, {}, is not", multiple, (a + b) / 2);
  }
  const int target = problem.target(input);
  if (target > std::max(a, b)) return fmt::format("neither pot can hold {}", target);
  return fmt::format("{}, and {} is not", multiple, target);
}

}  // namespace

std::string framed(const Task& task, std::span<const Input> cases) {
  const Framing framing = task.judge.framing;
  std::string text = framing == Framing::counted ? fmt::format("{}\n", cases.size()) : "";
  for (const Input& input : cases) append_line(task.problem.numbers(input), text);
  if (framing == Framing::until_zeros) append_line(task.problem.numbers(Input{}), text);
  return text;
}

std::string summary(const Task& task, const Answer& answer) {
  const std::string_view word = stand_in(task.judge.notation, answer);
  return word.empty() ? joined(answer, " ") : std::string(word);
}

std::string headline(const Task& task, const Input& input, Cell count) {
  const std::string text = fmt::format("{} {}: ", task.problem.name, task.problem.text(input));
  if (count >= 0) return text + counted(as_size(count), "move");
  return fmt::format("{}{}, because {}", text, summary(task, {count}),
                     why_none(task.problem, input));
}

void print_answer(const Task& task, const Input& input, const Answer& answer, std::string& text,
                  std::uint8_t on_ties) {
  const Notation& notation = task.judge.notation;
  if (const std::string_view word = stand_in(notation, answer); !word.empty()) {
    (text += word) += '\n';
    return;
  }
  // Found first, so that a count without a route is never printed.
  const Route route = notation.moves ? route_of(task.problem, input, answer[0], on_ties) : Route{};
  if (notation.numbers) append_line(answer, text);
  route.walk([&](Move move, Pair /*levels*/) { (text += notation.name_of(move)) += '\n'; });
  if (!notation.closing.empty()) (text += notation.closing) += '\n';
}

}  // namespace jugbase
