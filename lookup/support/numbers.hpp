#pragma once

#include <optional>
#include <string_view>

// Reading words and numbers from text as people type and save it.
namespace jugbase {

/// Takes the next word from `text`, past any spaces, commas and the like. It is empty at the end.
std::string_view take_word(std::string_view& text);

/// Takes the next decimal number from `line`, whatever separates them. Throws an Error that names
/// the next word, if that is not a number.
std::optional<int> take_number(std::string_view& line);

/// Whether `line` has some word, and no digit.
bool has_only_words(std::string_view line);

/// Throws if `text` is binary data or UTF-16. Its first `seen` bytes have passed already.
void require_plain_text(std::string_view text, std::size_t seen = 0);

constexpr std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

}  // namespace jugbase
