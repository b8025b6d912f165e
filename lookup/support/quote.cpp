#include "support/quote.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

#include "support/strings.hpp"

namespace jugbase {
namespace {

/// The length of the visible UTF-8 character that starts `text`, or 0.
std::size_t visible_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return lead >= ' ' && lead != 0x7F ? 1 : 0;
  if (length == 1 || length > 4 || length > text.size()) return 0;

  char32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return 0;
    code = code << 6 | static_cast<char32_t>(byte & 0x3F);
  }
  constexpr std::array<char32_t, 3> kLeast{0xA0, 0x800, 0x10000};
  const bool reorders_text =
      (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  const bool not_a_character =
      (code >= 0xD800 && code <= 0xDFFF) || (code | 1) == 0xFFFF || code > 0x10FFFF;
  return code < kLeast[length - 2] || reorders_text || not_a_character ? 0 : length;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::size_t length = visible_length(text);
    result += length > 0 ? std::string(text.substr(0, length))
                         : fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kShown = 40;
  return fmt::format("\"{}{}\"", printable(text.substr(0, kShown)),
                     text.size() > kShown ? "..." : "");
}

std::string shell_word(std::string_view text) {
  if (printable(text) != text) {
    return fmt::format("$'{}'", printable(replaced(replaced(text, "\\", "\\\\"), "'", "\\'")));
  }
  const bool plain = !text.empty() && std::ranges::all_of(text, [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("+,-./:@_").find(char(c)) != std::string::npos;
  });
  return plain ? std::string(text) : fmt::format("'{}'", replaced(text, "'", "'\\''"));
}

std::string csv_field(std::string_view text) {
  const std::string field = (text.find_first_of("=+-@") == 0 ? "'" : "") + printable(text);
  return field.find_first_of(",;\"") == std::string::npos
             ? field
             : '"' + replaced(field, "\"", "\"\"") + '"';
}

std::string xml_text(std::string_view text) {
  return replaced(replaced(replaced(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

}  // namespace jugbase
