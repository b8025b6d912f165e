#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

// What std::string lacks.
namespace jugbase {

std::string lower_case(std::string_view text);

/// `text` up to its first line end. The result points into it.
constexpr std::string_view first_line(std::string_view text) {
  return text.substr(0, text.find('\n'));
}

/// `text` with `to` in place of each `from`.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

std::string joined(const auto& items, std::string_view separator) {
  std::string text;
  for (std::string_view before; const auto& item : items) {
    text += fmt::format("{}{}", before, item);
    before = separator;
  }
  return text;
}

}  // namespace jugbase
