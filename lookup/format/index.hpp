#pragma once

#include <cstring>

#include "format/fit.hpp"
#include "format/header.hpp"

// The index gives a count of moves without opening a block. It has an entry for each pair of
// capacities, in as few bits as possible, because one read from main memory takes longer than the
// formula. The pairs (s, l) and (l - s, l) have opposite modular inverses, so they share an entry.
namespace jugbase {

/// The unit in which the index is read and checked. It is one line of a processor's cache.
struct alignas(64) IndexLine {
  std::array<std::byte, 56> payload;
  Checksum checksum;

  bool operator==(const IndexLine&) const = default;
};

/// The index comes right after the header.
constexpr Offset line_offset(std::uint32_t number) {
  return sizeof(Header) + number * sizeof(IndexLine);
}

/// `header` must be complete. A line from another place or another table then fails its checksum.
Checksum line_checksum(const Header& header, std::uint32_t number, const IndexLine& line);

/// The Fits of an entry's two pairs. The first lines of the index hold one of these for each tag.
using FitPair = std::array<Fit, 2>;
static_assert(sizeof(FitPair) == sizeof(IndexLine::payload) &&
              std::has_unique_object_representations_v<FitPair>);

struct IndexEntry {
  static constexpr std::uint32_t kTagBits = 4;
  static constexpr std::uint32_t kLastTag = (1 << kTagBits) - 1;

  /// The number of its FitPair, from 1. With 0, its rows must be read from their blocks.
  std::uint32_t tag = 0;
  /// The inverse of s modulo l, as in a Rotation. Where a row is one cell, that cell plus 1.
  std::uint32_t value = 0;
};

/// Where each entry is, in the index of a table with a given limit.
class IndexLayout {
 public:
  explicit IndexLayout(int limit)
      : limit_(static_cast<std::uint32_t>(limit)),
        entry_bits_(IndexEntry::kTagBits + static_cast<std::uint32_t>(std::bit_width(limit_))),
        entries_per_line_(std::uint32_t{8 * sizeof(IndexLine::payload)} / entry_bits_),
        reciprocal_(UINT32_MAX / entries_per_line_ + 1) {}

  struct Place {
    std::uint32_t line;
    std::uint32_t bit;
  };

  [[nodiscard]] std::uint32_t lines() const { return place_of(limit_ / 2, limit_).line + 1; }

  /// Entries go by the large capacity l, which has l / 2 + 1 of them.
  [[nodiscard]] Place place_of(std::uint32_t small, std::uint32_t large) const {
    const std::uint32_t entry = (large + 1) * (large + 1) / 4 - 1 + std::min(small, large - small);
    const auto line = static_cast<std::uint32_t>(std::uint64_t{entry} * reciprocal_ >> 32);
    return {IndexEntry::kLastTag + line, (entry - line * entries_per_line_) * entry_bits_};
  }

  [[nodiscard]] IndexEntry read(const IndexLine& line, std::uint32_t bit) const {
    const std::uint32_t bits = word_at(line, bit / 8) >> bit % 8 & ((1U << entry_bits_) - 1);
    return {bits & IndexEntry::kLastTag, bits >> IndexEntry::kTagBits};
  }

  /// The entry's bits must still be zero.
  static void write(IndexEntry entry, IndexLine& line, std::uint32_t bit) {
    const std::uint32_t bits = entry.tag | entry.value << IndexEntry::kTagBits;
    const std::uint32_t word = word_at(line, bit / 8) | bits << bit % 8;
    std::memcpy(reinterpret_cast<std::byte*>(&line) + bit / 8, &word, sizeof(word));
  }

 private:
  /// The word of a line's last entry may reach into the checksum.
  static std::uint32_t word_at(const IndexLine& line, std::uint32_t byte) {
    std::uint32_t word = 0;
    std::memcpy(&word, reinterpret_cast<const std::byte*>(&line) + byte, sizeof(word));
    return word;
  }

  std::uint32_t limit_;
  std::uint32_t entry_bits_;
  std::uint32_t entries_per_line_;
  std::uint32_t reciprocal_;  ///< Multiplying by it divides exactly, for any entry of any table.
};

}  // namespace jugbase
