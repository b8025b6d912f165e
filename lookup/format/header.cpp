#include "format/header.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstddef>

namespace jugbase {

std::uint64_t hash_of(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

Checksum header_checksum(const Header& header) {
  return XXH3_64bits(&header, offsetof(Header, checksum));
}

std::uint64_t table_seed(const Header& header) {
  return XXH3_64bits(&header, offsetof(Header, file_size));
}

Checksum block_checksum(std::uint64_t seed, std::uint64_t block, std::string_view frame) {
  return XXH64(frame.data(), frame.size(), seed + block);
}

// In two steps, because XXH3 adds its seed to a short input: cells that moved between
// neighbouring rows could cancel in the sum.
std::uint64_t row_hash(std::uint64_t number, Row row) {
  const std::array<std::uint64_t, 2> pair{number, XXH3_64bits(row.data(), row.size_bytes())};
  return XXH3_64bits(pair.data(), sizeof(pair));
}

}  // namespace jugbase
