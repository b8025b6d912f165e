#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Quantities as a person reads them.
namespace jugbase {

std::string grouped(std::uint64_t number);                         ///< 671,650
std::string counted(std::uint64_t number, std::string_view noun);  ///< 1 move, 1,996 moves
std::string byte_size(double bytes);                               ///< 4.1 KB
std::string duration(double seconds);                              ///< 12 min

}  // namespace jugbase
