// Any output gets printable rulings. Where only one output is right, no other is accepted.

#include "tester/checker/checker.hpp"

#include <iterator>
#include <sstream>

#include "fuzzer.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

std::vector<std::string> words(std::string_view text) {
  std::istringstream stream{std::string(text)};
  return {std::istream_iterator<std::string>(stream), {}};
}

}  // namespace

void fuzz(const Problem& problem, std::string_view bytes) {
  Checker checker({problem});
  const std::vector<Ruling> rulings = checker.judge(problem.samples, bytes);
  require(!rulings.empty() && rulings.size() <= problem.samples.size());
  for (const Ruling& ruling : rulings) require(printable(ruling.reason) == ruling.reason);
  // A judge that asks for moves and no count accepts longer routes too.
  const Notation& notation = problem.judges[0].notation;
  const bool accepts_any_route = notation.moves && !notation.numbers;
  if (!accepts_any_route) {
    require(std::ranges::none_of(rulings, &Ruling::failed) ==
            (words(bytes) == words(checker.expected(problem.samples))));
  }
}

}  // namespace jugbase
