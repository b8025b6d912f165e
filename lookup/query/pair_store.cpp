#include "query/pair_store.hpp"

#include <bit>

#include "format/segment_codec.hpp"

namespace jugbase {

PairStore::PairStore(int limit, unsigned tag_bits, std::size_t budget_bytes)
    : inverse_bits_(static_cast<std::uint32_t>(std::bit_width(as_size(limit)))),
      tag_bits_(tag_bits),
      most_capacity_(static_cast<std::uint32_t>(limit)) {
  while (bytes() > budget_bytes) --most_capacity_;
  entries_.reset(static_cast<std::byte*>(std::calloc(bytes(), 1)));
  if (!entries_) throw std::bad_alloc();
}

void PairStore::prepare(std::uint32_t small, std::uint32_t large) {
  const std::uint32_t place = place_of(small, large);
  if ((bits_from(place) & inverse_mask_) != 0) return;
  set_bits(place, Rotation(static_cast<int>(std::min(small, large - small)), large).inverse);
}

void PairStore::set_bits(std::uint32_t place, std::uint64_t bits) {
  const std::uint64_t word = bits_from(place - place % 8) | bits << place % 8;
  std::memcpy(entries_.get() + place / 8, &word, sizeof(word));
}

}  // namespace jugbase
