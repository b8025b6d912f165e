#pragma once

#include "format/block.hpp"
#include "format/table_file.hpp"

namespace jugbase {

/// Opens a table's blocks, and keeps up to 64 MB of them. Its methods throw an Error for a block
/// that is damaged. Not for sharing between threads.
class BlockCache {
 public:
  /// `file` must outlive this.
  BlockCache(const TableFile& file, const Grid& grid);

  /// The block that holds `row`, valid until the next call. A pass through the table will not
  /// come back to it, and so need not `keep` it.
  const Block& block_of(std::uint64_t row, bool keep);

  /// The checked, compressed bytes of a block, valid until the next call.
  std::string_view frame(std::uint64_t block);

  /// Starts to fetch the bytes of those rows whose blocks are kept.
  void prefetch(std::span<const std::uint64_t> rows) const;

 private:
  static constexpr std::size_t kMaxSlots = 1 << 14;

  /// The kept block that could hold the row, if any.
  [[nodiscard]] const Block* block_in_slot_of(std::uint64_t row) const {
    return slots_[row / kRowsPerBlock % kMaxSlots].get();
  }
  void try_to_keep(std::unique_ptr<Block>& slot);

  const TableFile* file_;
  Grid grid_;
  FrameOpener opener_;
  std::string frame_;
  Block latest_;
  std::size_t uses_of_latest_ = 0;
  std::vector<std::unique_ptr<Block>> slots_;  ///< A block can take only the slot of its number.
  std::size_t free_bytes_ = 64 << 20;
  bool full_ = false;
};

}  // namespace jugbase
