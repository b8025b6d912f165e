#include "query/block_cache.hpp"

namespace jugbase {
namespace {

constexpr std::size_t kFitsBytes = sizeof(Fit) * kRowsPerBlock;

std::size_t bytes_in(const Block* block) {
  return block == nullptr
             ? 0
             : 128 + block->content.size() + sizeof(std::uint32_t) * block->starts.size();
}

}  // namespace

BlockCache::BlockCache(TableFile file, const Grid& grid)
    : file_(std::move(file)),
      has_fits_(grid.has_segments() && grid.answers_are_cells()),
      decoder_(grid),
      slots_(std::min<std::uint64_t>(block_count(grid.rows()), kMaxSlots)),
      fits_(std::min(slots_.size() * kFitsBytes, kBudgetBytes)) {}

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
  // Keeping a block costs more than one query saves. So a block takes another's slot only when it
  // is asked for twice in a row, and random queries over a huge table do not churn the cache.
  Slot& slot = slots_[number % kMaxSlots];
  if (keep && slot.number != number && (slot.number == kVacant ? !full_ : ++uses_of_latest_ == 2)) {
    try_to_keep(slot);
  }
  return latest_;
}

void BlockCache::try_to_keep(Slot& slot) {
  const std::vector<Fit> fits = has_fits_ ? decoder_.fits(latest_) : std::vector<Fit>();
  const bool needs_block = !has_fits_ || std::ranges::any_of(fits, &Fit::empty);
  const bool needs_room = has_fits_ && slot.fits == nullptr;
  const std::size_t bytes = kept_bytes_ - bytes_in(slot.block.get()) +
                            bytes_in(needs_block ? &latest_ : nullptr) +
                            (needs_room ? kFitsBytes : 0);
  if (bytes > kBudgetBytes) {
    full_ = true;
    return;
  }
  kept_bytes_ = bytes;
  if (needs_room) slot.fits = static_cast<Fit*>(fits_.take(kFitsBytes));
  std::uninitialized_copy(fits.begin(), fits.end(), slot.fits);
  slot.block = needs_block ? std::make_unique<Block>(latest_) : nullptr;
  slot.number = latest_.first_row / kRowsPerBlock;
}

}  // namespace jugbase
