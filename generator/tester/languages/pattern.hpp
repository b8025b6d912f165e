#pragma once

#include <string>
#include <string_view>
#include <vector>

// Regular expressions, in ECMAScript's syntax. They are applied a line at a time, and only to the
// first and last thousand bytes of a long line. An empty pattern matches nothing.
namespace jugbase {

struct Match {
  std::size_t at;
  std::size_t size;
  std::string group;  ///< The first group that took part, or else the whole match.
};

std::vector<Match> matches(std::string_view text, std::string_view pattern);

inline bool has_match(std::string_view text, std::string_view pattern) {
  return !matches(text, pattern).empty();
}

}  // namespace jugbase
