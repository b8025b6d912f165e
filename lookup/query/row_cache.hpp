#pragma once

#include "query/table_reader.hpp"

namespace jugbase {

/// Keeps decoded rows for a stream of queries, in at most 8 MB: room for all of a `pots` or
/// `cola` table at the judge's limit.
class RowCache {
 public:
  explicit RowCache(TableReader& table) : table_(&table) { cells_.reserve(kCells); }

  /// Valid until the next call.
  Row row(std::uint64_t number) {
    const Slot& slot = slots_[number % kSlots];
    if (slot.number != number) load(number);
    return {cells_.data() + slot.start, slot.width};
  }

 private:
  static constexpr std::size_t kSlots = 1 << 14;
  static constexpr std::size_t kCells = 1 << 21;

  struct Slot {
    std::uint64_t number = UINT64_MAX;
    std::uint32_t start = 0;
    std::uint32_t width = 0;
  };

  void load(std::uint64_t number);
  void keep(std::uint64_t number);

  TableReader* table_;
  std::vector<Slot> slots_{kSlots};
  std::vector<Cell> cells_;
};

}  // namespace jugbase
