#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "jugbase/error.hpp"

// LEB128: seven bits a byte, lowest first, the top bit set on all but the last.
namespace jugbase {

/// Codes 0, -1, 1, -2 as 0, 1, 2, 3, so that small numbers of either sign are short.
constexpr std::uint32_t zigzag(std::uint32_t value) { return value << 1 ^ (0 - (value >> 31)); }
constexpr std::uint32_t unzigzag(std::uint32_t code) { return code >> 1 ^ (0 - (code & 1)); }

inline void put_varint(std::string& bytes, std::uint32_t value) {
  for (; value >= 0x80; value >>= 7) bytes += static_cast<char>(value | 0x80);
  bytes += static_cast<char>(value);
}

inline std::uint32_t take_varint(std::string_view& bytes) {
  std::uint32_t value = 0;
  for (int shift = 0; shift < 32 && !bytes.empty(); shift += 7) {
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    value |= (byte & 0x7FU) << shift;
    if (byte < 0x80) return value;
  }
  throw Error("a number in it has no end");
}

}  // namespace jugbase
