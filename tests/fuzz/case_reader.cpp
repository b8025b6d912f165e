// Any text gives the same cases whole as in pieces, which keep it off the fast path, and any error
// is printable.

#include "puzzle/case_reader.hpp"
#include "fuzzer.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

std::pair<std::vector<std::pair<Input, std::uint64_t>>, bool> parse(const Problem& problem,
                                                                    std::string_view text,
                                                                    std::size_t piece) {
  std::vector<std::pair<Input, std::uint64_t>> found;
  bool failed = false;
  try {
    read_cases({problem}, text_from(text, piece), [&](std::span<const Case> cases) {
      for (const Case& next : cases) found.emplace_back(next.input, next.line);
    });
  } catch (const Error& error) {
    require(printable(error.what()) == error.what());
    failed = true;
  }
  return {found, failed};
}

}  // namespace

void fuzz(const Problem& problem, std::string_view bytes) {
  require(parse(problem, bytes, bytes.size()) == parse(problem, bytes, 1));
}

}  // namespace jugbase
