#pragma once

#include <algorithm>
#include <string_view>

namespace jugbase {

/// Reads the words of a text, whatever white space lies between them. The text must outlive it.
class Tokens {
 public:
  explicit Tokens(std::string_view text) : rest_(text) { stray_space_ = skip_space(); }

  /// The next word, or nothing at the end.
  [[nodiscard]] std::string_view peek() const {
    return {rest_.begin(), std::ranges::find_if(rest_, is_space)};
  }

  /// If the words of `phrase` come next, moves past them and returns true. They must be separated
  /// by single spaces in `phrase`.
  bool take(std::string_view phrase) {
    Tokens after = *this;
    for (const char expected : phrase) {
      if (expected == ' ') {
        if (!after.skip_space()) return false;
      } else {
        if (!after.rest_.starts_with(expected)) return false;
        after.rest_.remove_prefix(1);
      }
    }
    const bool ends_word = after.skip_space() || after.rest_.empty();
    if (phrase.empty() || !ends_word) return false;
    *this = after;
    return true;
  }

  /// Whether any white space so far was something other than one space or line end after a word.
  [[nodiscard]] bool stray_space() const { return stray_space_; }

  /// What is left of the current line.
  [[nodiscard]] std::string_view line() const {
    return rest_.substr(0, rest_.find_first_of("\r\n"));
  }

 private:
  static bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

  /// Returns whether there was any.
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
