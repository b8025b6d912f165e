#include "format/header.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstddef>

#include "format/index.hpp"

namespace jugbase {

std::uint64_t hash_of(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

Checksum header_checksum(const Header& header) {
  return XXH3_64bits(&header, offsetof(Header, checksum));
}

Checksum block_checksum(const Header& header, std::uint64_t block, std::string_view frame) {
  const std::uint64_t seed = XXH3_64bits(&header, offsetof(Header, file_size));
  return XXH64(frame.data(), frame.size(), seed + block);
}

Checksum line_checksum(const Header& header, std::uint32_t number, const IndexLine& line) {
  return XXH3_64bits_withSeed(&line.payload, sizeof(line.payload), header.checksum + number);
}

// In two steps, because XXH3 adds its seed to a short input: cells that moved between
// neighbouring rows could cancel in the sum.
std::uint64_t row_hash(std::uint64_t number, Row row) {
  const std::array<std::uint64_t, 2> pair{number, XXH3_64bits(row.data(), row.size_bytes())};
  return XXH3_64bits(pair.data(), sizeof(pair));
}

}  // namespace jugbase
