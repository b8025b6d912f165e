#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>

namespace jugbase {

/// Keeps a small tag and a modular inverse for pairs of capacities, in as few bits as it can: one
/// read from main memory takes longer than the formula, so a table must stay in the processor's
/// caches. The pairs (s, l) and (l - s, l) have opposite inverses, and share an *entry*: one
/// inverse and two tags. At limit 1000 that is 18 bits, and 565 KB in all.
class PairStore {
 public:
  struct Found {
    std::uint32_t tag;  ///< 0 until it is set.
    /// Once the pair is prepared, this is from 1 to `large`, and multiplies `small` to their
    /// greatest common divisor, modulo `large`.
    std::uint32_t inverse;
  };

  /// It has room for capacities up to `limit`, or as near to that as `budget_bytes` allow.
  PairStore(int limit, unsigned tag_bits, std::size_t budget_bytes);

  [[nodiscard]] std::uint32_t most_capacity() const { return most_capacity_; }
  [[nodiscard]] std::uint32_t most_tag() const { return tag_mask_; }
  [[nodiscard]] std::size_t bytes() const {
    return std::size_t{first_entry(most_capacity_ + 1)} * entry_bits_ / 8 + sizeof(std::uint64_t);
  }

  /// Here and below, 1 <= small <= large <= most_capacity().
  [[nodiscard]] Found find(std::uint32_t small, std::uint32_t large) const {
    const std::uint64_t entry = bits_from(place_of(small, large));
    const std::uint32_t inverse = static_cast<std::uint32_t>(entry) & inverse_mask_;
    return {static_cast<std::uint32_t>(entry >> tag_place(small, large)) & tag_mask_,
            inverse + ((large - 2 * inverse) & opposite(small, large))};
  }

  /// Starts to fetch what find() will read. As a call, gcc would drop it as idle.
  [[gnu::always_inline]] void prefetch(std::uint32_t small, std::uint32_t large) const {
    __builtin_prefetch(entries_.get() + place_of(small, large) / 8);
  }

  /// Works out the inverse, unless the entry has it.
  void prepare(std::uint32_t small, std::uint32_t large);

  /// At most once for a pair, which must be prepared.
  void set_tag(std::uint32_t small, std::uint32_t large, std::uint32_t tag) {
    set_bits(place_of(small, large) + tag_place(small, large), tag);
  }

 private:
  /// All ones for the second pair of an entry. A branch on that could not be predicted.
  static std::uint32_t opposite(std::uint32_t small, std::uint32_t large) {
    return -static_cast<std::uint32_t>(2 * small > large);
  }
  /// Each large capacity l has l / 2 + 1 entries.
  static std::uint32_t first_entry(std::uint32_t large) { return (large + 1) * (large + 1) / 4; }

  // Places count bits.
  [[nodiscard]] std::uint32_t place_of(std::uint32_t small, std::uint32_t large) const {
    return (first_entry(large) + std::min(small, large - small)) * entry_bits_;
  }
  [[nodiscard]] std::uint32_t tag_place(std::uint32_t small, std::uint32_t large) const {
    return inverse_bits_ + (tag_bits_ & opposite(small, large));
  }
  [[nodiscard]] std::uint64_t bits_from(std::uint32_t place) const {
    std::uint64_t word = 0;
    std::memcpy(&word, entries_.get() + place / 8, sizeof(word));
    return word >> place % 8;
  }
  void set_bits(std::uint32_t place, std::uint64_t bits);

  std::uint32_t inverse_bits_;
  std::uint32_t tag_bits_;
  std::uint32_t entry_bits_ = inverse_bits_ + 2 * tag_bits_;
  std::uint32_t inverse_mask_ = (1U << inverse_bits_) - 1;
  std::uint32_t tag_mask_ = (1U << tag_bits_) - 1;
  std::uint32_t most_capacity_;
  /// From calloc, so that a page costs nothing until it is used.
  std::unique_ptr<std::byte, decltype(&std::free)> entries_{nullptr, std::free};
};

}  // namespace jugbase
