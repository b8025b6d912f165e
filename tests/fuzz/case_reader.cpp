// Any text gives the same cases whole as in pieces, which keep it off the fast path, and any error
// is printable.

#include "fuzzer.hpp"
#include "puzzle/case_parser.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

std::pair<std::vector<std::pair<Input, std::uint64_t>>, bool> parse(const Problem& problem,
                                                                    std::string_view text,
                                                                    std::size_t piece) {
  CaseParser parser({problem});
  std::vector<Case> cases;
  bool failed = false;
  try {
    for (; !parser.ended(); text.remove_prefix(std::min(piece, text.size()))) {
      parser.feed(text.substr(0, piece), cases);
    }
  } catch (const Error& error) {
    require(printable(error.what()) == error.what());
    failed = true;
  }
  std::vector<std::pair<Input, std::uint64_t>> found;
  found.reserve(cases.size());
  for (const Case& next : cases) found.emplace_back(next.input, next.line);
  return {found, failed};
}

}  // namespace

void fuzz(const Problem& problem, std::string_view bytes) {
  require(parse(problem, bytes, bytes.size()) == parse(problem, bytes, 1));
}

}  // namespace jugbase
