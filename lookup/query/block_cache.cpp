#include "query/block_cache.hpp"

namespace jugbase {
namespace {

/// What the Fits take comes out of the first, down to the second.
constexpr std::size_t kBlockBytes = 64 << 20;
constexpr std::size_t kLeastBlockBytes = 4 << 20;

std::size_t bytes_in(const Block* block) {
  constexpr std::size_t kAllocations = 64;
  return block == nullptr ? 0 : kAllocations + sizeof(Block) + block->content.size();
}

}  // namespace

BlockCache::BlockCache(TableFile file, const Grid& grid)
    : file_(std::move(file)),
      decoder_(grid),
      fits_(grid, kFitBytes),
      slots_(std::min<std::uint64_t>(block_count(grid.rows()), kMaxSlots)),
      free_bytes_(kBlockBytes - std::min(fits_.bytes(), kBlockBytes - kLeastBlockBytes)) {}

Cell BlockCache::cell(std::uint64_t row, std::uint32_t number) {
  return decoder_.cell(block_of(row, true), row, number);
}

Row BlockCache::expand(std::uint64_t row, bool keep, std::size_t wanted) {
  return decoder_.expand(block_of(row, keep), row, wanted);
}

const Block& BlockCache::block_of(std::uint64_t row, bool keep) {
  if (const Block* const kept = kept_block_of(row)) return *kept;
  const std::uint64_t number = row / kRowsPerBlock;
  if (!latest_.holds(row)) {
    decoder_.open(frame(number), number, latest_);
    uses_of_latest_ = 0;
  }
  // A block that is needed again after it gave its Fits has a row without one.
  if (!keep || fits_.add(latest_)) return latest_;
  // Keeping a block costs more than one query saves. So a block takes another's slot only when it
  // is asked for twice in a row, and random queries over a huge table do not churn the cache.
  std::unique_ptr<Block>& slot = slots_[number % kMaxSlots];
  if (slot ? ++uses_of_latest_ == 2 : !full_) try_to_keep(slot);
  return latest_;
}

void BlockCache::try_to_keep(std::unique_ptr<Block>& slot) {
  const std::size_t room = free_bytes_ + bytes_in(slot.get());
  if (bytes_in(&latest_) > room) {
    full_ = true;
    return;
  }
  free_bytes_ = room - bytes_in(&latest_);
  slot = std::make_unique<Block>(latest_);
}

}  // namespace jugbase
