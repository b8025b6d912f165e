#pragma once

#include <algorithm>
#include <string_view>

namespace jugbase {

/// The words of a text, whatever white space lies between them. A copy keeps its place.
class Tokens {
 public:
  explicit Tokens(std::string_view text) : rest_(text) { stray_space_ = skip_space(); }

  /// The next word: empty at the end.
  [[nodiscard]] std::string_view peek() const {
    return {rest_.begin(), std::ranges::find_if(rest_, is_space)};
  }

  /// Passes the words of `phrase`, which single spaces separate, if they are what comes next.
  bool take(std::string_view phrase) {
    Tokens after = *this;
    for (const char expected : phrase) {
      if (after.rest_.empty()) return false;
      if (after.rest_.front() == expected && expected != ' ') {
        after.rest_.remove_prefix(1);
      } else if (expected != ' ' || !after.skip_space()) {
        return false;
      }
    }
    if (phrase.empty() || (!after.skip_space() && !after.rest_.empty())) return false;
    *this = after;
    return true;
  }

  /// Whether any white space that it has passed was more than one space or line end after a word.
  [[nodiscard]] bool stray_space() const { return stray_space_; }

  /// What is left of the current line.
  [[nodiscard]] std::string_view line() const {
    return rest_.substr(0, rest_.find_first_of("\r\n"));
  }

 private:
  static bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

  bool skip_space() {
    const std::string_view before = rest_;
    while (!rest_.empty() && is_space(rest_.front())) rest_.remove_prefix(1);
    const std::string_view gap = before.substr(0, before.size() - rest_.size());
    stray_space_ = stray_space_ || !(gap.empty() || gap == " " || gap == "\n");
    return !gap.empty();
  }

  std::string_view rest_;
  bool stray_space_ = false;
};

}  // namespace jugbase
