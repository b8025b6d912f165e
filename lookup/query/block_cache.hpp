#pragma once

#include "format/table_file.hpp"
#include "query/fit_cache.hpp"

namespace jugbase {

/// Reads cells and rows of a table, and keeps the blocks that it opens within a fixed budget: as
/// Fits where those serve, and else as they are. Its methods throw an Error for a block that is
/// damaged. Not for sharing between threads.
class BlockCache {
 public:
  static constexpr std::size_t kFitBytes = 66 << 20;  ///< Enough for the largest `pots` table.

  BlockCache(TableFile file, const Grid& grid);

  [[nodiscard]] const TableFile& file() const { return file_; }
  [[nodiscard]] const FitCache& fits() const { return fits_; }

  /// The kept block that could hold the row, if any.
  [[nodiscard]] const Block* block_in_slot_of(std::uint64_t row) const {
    return slots_[row / kRowsPerBlock % kMaxSlots].get();
  }

  /// The row's block, if it is kept as it is.
  [[nodiscard]] const Block* kept_block_of(std::uint64_t row) const {
    const Block* const block = block_in_slot_of(row);
    return block != nullptr && block->holds(row) ? block : nullptr;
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

  const Block& block_of(std::uint64_t row, bool keep);
  void try_to_keep(std::unique_ptr<Block>& slot);

  TableFile file_;
  BlockDecoder decoder_;
  FitCache fits_;
  Block latest_;
  std::size_t uses_of_latest_ = 0;
  std::vector<std::unique_ptr<Block>> slots_;  ///< A block can take only the slot of its number.
  std::size_t free_bytes_;                     ///< For more blocks.
  bool full_ = false;
};

}  // namespace jugbase
