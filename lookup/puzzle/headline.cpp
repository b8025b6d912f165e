#include "puzzle/headline.hpp"

#include <fmt/format.h>

#include "puzzle/judge_text.hpp"
#include "support/quantity.hpp"

namespace jugbase {

std::string headline(const Task& task, const Input& input, Cell count) {
  if (std::array<char, kHeadlineSize> text{}; count >= 0) {
    return {text.data(), put_headline(text.data(), task.problem, input, count)};
  }
  const Problem& problem = task.problem;
  return fmt::format("{} {}: {}{}", problem.name, problem.text(input),
                     summary({problem}, {&count, 1}),
                     problem.why_none != nullptr ? ", because " + problem.why_none(input) : "");
}

std::string not_a_multiple(Pair jugs, std::string_view amount) {
  return fmt::format("every reachable amount is a multiple of {}, and {} is not",
                     std::gcd(jugs[0], jugs[1]), amount);
}

char* put_headline(char* at, const Problem& problem, const Input& input, Cell count) {
  at = put(put_list(put(at, problem.name, ' '), problem.numbers(input), ' '), ':', ' ');
  if (problem.kind.is_yes_or_no) at = put(at, "true, in ");
  return put(count < 1000 ? put(at, count) : put(at, grouped(as_size(count))),
             count == 1 ? " move" : " moves");
}

}  // namespace jugbase
