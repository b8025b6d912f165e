#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

// Quantities as a person reads them.
namespace jugbase {

std::string grouped(std::uint64_t number);                         ///< 671,650
std::string counted(std::uint64_t number, std::string_view noun);  ///< 1 move, 1,996 moves
std::string byte_size(double bytes);                               ///< 4.1 KB
std::string duration(double seconds);                              ///< 12 min

std::string joined(const auto& items, std::string_view separator) {
  std::string text;
  for (std::string_view before; const auto& item : items) {
    text += fmt::format("{}{}", before, item);
    before = separator;
  }
  return text;
}

}  // namespace jugbase
