#include "query/block_cache.hpp"

namespace jugbase {
namespace {

std::size_t bytes_in(const Block* block) {
  constexpr std::size_t kAllocatorOverhead = 64;
  return block == nullptr ? 0 : kAllocatorOverhead + sizeof(Block) + block->content.size();
}

std::uint64_t word_at(const TableFile& file, Offset offset) {
  std::uint64_t word = 0;
  file.copy(offset, std::span(&word, 1));
  return word;
}

}  // namespace

BlockCache::BlockCache(const TableFile& file, const Grid& grid)
    : file_(&file),
      grid_(grid),
      opener_(grid),
      slots_(std::min<std::uint64_t>(grid.blocks(), kMaxSlots)) {}

const Block& BlockCache::block_of(std::uint64_t row, bool keep) {
  const Block* const kept = block_in_slot_of(row);
  if (kept != nullptr && kept->holds(row)) return *kept;
  const std::uint64_t number = row / kRowsPerBlock;
  if (!latest_.holds(row)) {
    opener_.open(frame(number), number, latest_);
    uses_of_latest_ = 0;
  }
  // Keeping a block costs more than one query saves. So a block takes another's slot only when it
  // is asked for twice in a row, and random queries over a huge table do not churn the cache.
  if (keep && (kept != nullptr ? ++uses_of_latest_ == 2 : !full_)) {
    try_to_keep(slots_[number % kMaxSlots]);
  }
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

std::string_view BlockCache::frame(std::uint64_t block) {
  const Offset size = file_->header().file_size;
  const Offset start = block == 0 ? grid_.directory_offset(grid_.blocks())
                                  : word_at(*file_, grid_.directory_offset(block - 1));
  const Offset end = word_at(*file_, grid_.directory_offset(block));
  if (start > end || end > size || (block + 1 == grid_.blocks() && end != size) ||
      end - start < sizeof(Checksum) || end - start - sizeof(Checksum) > opener_.max_frame_size()) {
    throw Error("the directory gives it an impossible place");
  }
  frame_.resize(end - start - sizeof(Checksum));
  file_->copy(start + sizeof(Checksum), std::span(frame_));
  if (block_checksum(file_->header(), block, frame_) != word_at(*file_, start)) {
    throw Error("it fails its checksum");
  }
  return frame_;
}

// The bytes of a row are two pointers away. Each is fetched for all the rows before the next, so
// that the waits for memory overlap.
void BlockCache::prefetch(std::span<const std::uint64_t> rows) const {
  asm volatile("");  // Without some effect, gcc would drop every call of this function.
  for (const std::uint64_t row : rows) {
    if (const Block* const block = block_in_slot_of(row)) {
      __builtin_prefetch(block);
      __builtin_prefetch(&block->starts[row % kRowsPerBlock]);
    }
  }
  for (const std::uint64_t row : rows) {
    if (const Block* const block = block_in_slot_of(row); block != nullptr && block->holds(row)) {
      __builtin_prefetch(&block->content[block->starts[row % kRowsPerBlock]]);
    }
  }
}

}  // namespace jugbase
