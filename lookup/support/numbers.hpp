#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace jugbase {

/// Appends the decimal numbers in `line`, whatever separates them. Throws an Error that names
/// the first thing in it that is neither a number nor a separator.
void split_numbers(std::string_view line, std::vector<int>& numbers);

/// Whether `line` has some word, and no digit.
bool has_only_words(std::string_view line);

std::string lower_case(std::string_view text);

/// Throws if `text` is binary data or UTF-16. Its first `seen` bytes have passed already.
void require_plain_text(std::string_view text, std::size_t seen = 0);

constexpr std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

}  // namespace jugbase
