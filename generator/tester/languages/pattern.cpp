#include "tester/languages/pattern.hpp"

#include <algorithm>
#include <map>
#include <regex>

namespace jugbase {

std::vector<Match> matches(std::string_view text, std::string_view pattern) {
  // The library's matcher recurses for each byte, and a table of answers may be one huge line.
  constexpr std::size_t kWidth = 1000;
  std::vector<Match> found;
  if (pattern.empty()) return found;
  // Expressions are cached, since compiling one takes far longer than matching a name.
  thread_local std::map<std::string, std::regex, std::less<>> compiled;
  const std::regex& expression =
      compiled.try_emplace(std::string(pattern), pattern.begin(), pattern.end()).first->second;
  const auto search = [&](std::string_view part) {
    for (std::cregex_iterator match(part.data(), part.data() + part.size(), expression), end;
         match != end; ++match) {
      const auto group = std::find_if(match->begin() + 1, match->end(),
                                      [](const std::csub_match& each) { return each.matched; });
      found.push_back({static_cast<std::size_t>((*match)[0].first - text.data()),
                       static_cast<std::size_t>(match->length()),
                       group != match->end() ? group->str() : match->str()});
    }
  };
  for (std::size_t start = 0; start < text.size();) {
    std::string_view line = text.substr(start, text.find('\n', start) - start);
    start += line.size() + 1;
    if (line.ends_with('\r')) line.remove_suffix(1);
    search(line.substr(0, kWidth));
    if (line.size() > kWidth) search(line.substr(std::max(line.size() - kWidth, kWidth)));
  }
  return found;
}

}  // namespace jugbase
