#include "support/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "jugbase/error.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

using namespace std::literals;

constexpr std::array kSeparators{
    " "sv,      "\t"sv,     ","sv,      ";"sv,
    R"(")"sv,   "\u00A0"sv, "\u202F"sv, "\u3000"sv,  // no-break, narrow and ideographic spaces
    "\uFF0C"sv, "\uFF1B"sv,                          // full-width comma and semicolon
    "\uFEFF"sv, "\u200B"sv,                          // byte-order mark, zero-width space
    "\x1A"sv,                                        // the end-of-file mark of old Windows tools
};

std::size_t separator_length(std::string_view text) {
  if (text.empty() || (text[0] >= '0' && text[0] <= '9')) return 0;  // Most bytes, and quickly.
  const auto* const found = std::ranges::find_if(kSeparators, [text](std::string_view separator) {
    return text[0] == separator[0] && text.starts_with(separator);
  });
  return found != kSeparators.end() ? found->size() : 0;
}

bool has_full_width_digit(std::string_view text) {
  for (; text.size() >= 3; text.remove_prefix(1)) {
    if (text.substr(0, 3) >= "\uFF10" && text.substr(0, 3) <= "\uFF19") return true;
  }
  return false;
}

int number_in(std::string_view word) {
  const std::string_view digits = word.substr(word.starts_with('+') ? 1 : 0);
  int number = 0;
  const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (fault == std::errc::result_out_of_range) throw Error(excerpt(word) + " is too large");
  if (fault == std::errc() && end == digits.data() + digits.size()) return number;
  if (has_full_width_digit(word)) {
    throw Error(excerpt(word) + " has full-width digits: retype them in half-width, as 0 to 9");
  }
  const bool undecodable = printable(word) != word;
  throw Error(fmt::format("{} is not a whole number{}", excerpt(word),
                          undecodable ? "; if it looks like one, save the file as UTF-8" : ""));
}

}  // namespace

std::string_view take_word(std::string_view& text) {
  while (const std::size_t length = separator_length(text)) text.remove_prefix(length);
  std::size_t end = 0;
  while (end < text.size() && separator_length(text.substr(end)) == 0) ++end;
  const std::string_view word = text.substr(0, end);
  text.remove_prefix(end);
  return word;
}

std::optional<int> take_number(std::string_view& line) {
  // Most numbers are a few digits between plain spaces, and need no search among the separators.
  while (line.starts_with(' ')) line.remove_prefix(1);
  int number = 0;
  const auto [end, fault] = std::from_chars(line.begin(), line.end(), number);
  if (fault == std::errc() && (end == line.end() || *end == ' ')) {
    line = {end, line.end()};
    return number;
  }
  const std::string_view word = take_word(line);
  return word.empty() ? std::nullopt : std::optional(number_in(word));
}

bool has_only_words(std::string_view line) {
  return line.find_first_of("0123456789") == std::string_view::npos &&
         !has_full_width_digit(line) && !take_word(line).empty();
}

void require_plain_text(std::string_view text, std::size_t seen) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw Error(
        "the text is UTF-16: save it as UTF-8 (in PowerShell, Out-File -Encoding utf8), or pass it "
        "through iconv -f UTF-16 -t UTF-8");
  }
  if (text.find('\0', seen) != std::string_view::npos) {
    throw Error(
        "a zero byte shows that this is binary data or UTF-16: save the cases as UTF-8 text");
  }
}

}  // namespace jugbase
