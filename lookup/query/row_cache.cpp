#include "query/row_cache.hpp"

namespace jugbase {

// Opening a block costs as much as expanding a dozen rows. So where the whole table has room, the
// rest of the block comes too.
void RowCache::load(std::uint64_t number) {
  const Header& header = table_->header();
  if (header.rows > kSlots || header.rows * (header.limit + 1) > kCells) return keep(number);
  const std::uint64_t first = number - number % kRowsPerBlock;
  for (std::uint64_t row = first; row < std::min(first + kRowsPerBlock, header.rows); ++row) {
    keep(row);
  }
}

void RowCache::keep(std::uint64_t number) {
  const Row row = table_->row(number);
  if (cells_.size() + row.size() > kCells) {
    cells_.clear();
    std::ranges::fill(slots_, Slot{});
  }
  slots_[number % kSlots] = {number, static_cast<std::uint32_t>(cells_.size()),
                             static_cast<std::uint32_t>(row.size())};
  cells_.insert(cells_.end(), row.begin(), row.end());
}

}  // namespace jugbase
