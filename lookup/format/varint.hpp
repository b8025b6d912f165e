#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "jugbase/error.hpp"

// LEB128: seven bits a byte, lowest first, the top bit set on all but the last.
namespace jugbase {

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
