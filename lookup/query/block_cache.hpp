#pragma once

#include "format/block.hpp"
#include "format/table_file.hpp"
#include "support/arena.hpp"

namespace jugbase {

/// Reads cells and rows of a table, and keeps the blocks that it opens within a fixed budget. Its
/// methods throw an Error for a block that is damaged. Not for sharing between threads.
class BlockCache {
 public:
  static constexpr std::size_t kBudgetBytes = 64 << 20;

  BlockCache(TableFile file, const Grid& grid);

  [[nodiscard]] const TableFile& file() const { return file_; }

  /// The row's Fit, if its block is kept.
  [[nodiscard]] const Fit* fit_of(std::uint64_t row) const {
    const Slot& slot = slot_of(row);
    return slot.number == row / kRowsPerBlock && slot.fits != nullptr
               ? slot.fits + row % kRowsPerBlock
               : nullptr;
  }

  /// The row's block, if it is kept and its fits do not serve every row.
  [[nodiscard]] const Block* kept_block_of(std::uint64_t row) const {
    const Slot& slot = slot_of(row);
    return slot.number == row / kRowsPerBlock ? slot.block.get() : nullptr;
  }

  /// One cell of a row that has no Fit, or none yet.
  Cell cell(std::uint64_t row, std::uint32_t number);

  /// As BlockDecoder::expand. A pass through the table need not `keep` its blocks.
  Row expand(std::uint64_t row, bool keep, std::size_t wanted = kEveryCell);

  /// The checked, compressed bytes of a block, valid until the next call.
  std::string_view frame(std::uint64_t block) {
    return file_.frame(block, decoder_.max_frame_size());
  }

 private:
  static constexpr std::size_t kMaxSlots = 1 << 14;
  static constexpr std::uint64_t kVacant = UINT64_MAX;

  /// A block can be kept only in the slot of its number.
  struct Slot {
    std::uint64_t number = kVacant;
    Fit* fits = nullptr;
    std::unique_ptr<Block> block;
  };

  [[nodiscard]] const Slot& slot_of(std::uint64_t row) const {
    return slots_[row / kRowsPerBlock % kMaxSlots];
  }
  const Block& block_of(std::uint64_t row, bool keep);
  void try_to_keep(Slot& slot);

  TableFile file_;
  bool has_fits_;
  BlockDecoder decoder_;
  Block latest_;
  std::size_t uses_of_latest_ = 0;
  std::vector<Slot> slots_;
  Arena fits_;
  std::size_t kept_bytes_ = 0;
  bool full_ = false;
};

}  // namespace jugbase
