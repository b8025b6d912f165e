#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "puzzle/layout.hpp"

// The layout of a table file, shared by its reader and its writer. docs/format.md spells it out.
//
//   Header
//   index      IndexLines, if the table holds counts of moves
//   directory  for each block, the Offset at which it ends
//   blocks     each a Checksum, then a zstd frame that holds kRowsPerBlock rows
namespace jugbase {

static_assert(std::endian::native == std::endian::little, "fields are stored as they are held");

inline constexpr std::array<char, 8> kMagic{'\x89', 'J', 'U', 'G', 'S', '\r', '\n', '\x1A'};
inline constexpr std::uint32_t kFormatVersion = 3;
inline constexpr std::uint64_t kRowsPerBlock = 256;
inline constexpr std::size_t kMaxWidth = 20'000;

using Offset = std::uint64_t;
using Checksum = std::uint64_t;

/// Text padded with zeros, and cut if it is too long.
template <std::size_t Size>
class Name {
 public:
  Name() = default;
  explicit Name(std::string_view text) { text.copy(bytes_.data(), Size); }

  [[nodiscard]] std::string_view view() const {
    const std::string_view padded(bytes_.data(), Size);
    return padded.substr(0, padded.find('\0'));
  }

 private:
  std::array<char, Size> bytes_{};
};

/// Where the answers came from.
enum class Origin : std::uint32_t { solver, recorded };

struct Header {
  std::array<char, 8> magic = kMagic;
  std::uint32_t version = kFormatVersion;
  Origin origin = Origin::solver;
  Name<16> problem{};
  std::uint64_t limit = 0;
  std::uint64_t rows = 0;
  Name<128> solver{};
  Name<56> solver_version{};
  // The rest is known only once the last block is written.
  std::uint64_t file_size = 0;
  std::uint64_t hash = 0;  ///< The sum of row_hash over all rows.
  Checksum checksum = 0;
};
static_assert(sizeof(Header) == 256 && std::has_unique_object_representations_v<Header>);

template <typename Value>
std::string_view bytes_of(std::span<Value> values) {
  return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

std::uint64_t hash_of(std::string_view bytes);

Checksum header_checksum(const Header& header);

/// A block from another place or another table fails this checksum.
Checksum block_checksum(const Header& header, std::uint64_t block, std::string_view frame);

std::uint64_t row_hash(std::uint64_t number, Row row);

}  // namespace jugbase
