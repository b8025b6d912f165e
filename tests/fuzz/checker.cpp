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
  Checker judge({problem});
  const std::vector<Ruling> rulings = judge.judge(problem.samples, bytes);
  require(!rulings.empty() && rulings.size() <= problem.samples.size());
  for (const Ruling& ruling : rulings) require(printable(ruling.reason) == ruling.reason);
  if (&problem != &kJugs) {
    require(std::ranges::none_of(rulings, &Ruling::failed) ==
            (words(bytes) == words(judge.expected(problem.samples))));
  }
}

}  // namespace jugbase
