#include "format/index_builder.hpp"

#include <utility>

namespace jugbase {

IndexBuilder::IndexBuilder(const Grid& grid)
    : grid_(grid), layout_(grid.limit()), lines_(grid.index_lines()) {}

void IndexBuilder::add(const Block& block) {
  if (lines_.empty()) return;
  for (std::uint64_t row = block.first_row; block.holds(row); ++row) {
    add_row(grid_.capacities_of(row), block.bytes_of(row));
  }
  if (block.holds(grid_.rows() - 1)) write_entries();
}

std::span<const IndexLine> IndexBuilder::finish(const Header& header) {
  for (std::uint32_t number = 0; IndexLine & line : lines_) {
    line.checksum = line_checksum(header, number++, line);
  }
  return lines_;
}

// A row with no bytes repeats the cells of the row before it. It has that row's segments only if
// it has the same rotation, as a mirrored row or a row of one cell does.
void IndexBuilder::add_row(const Capacities& capacities, std::string_view bytes) {
  const auto [small, large] = small_and_large(capacities);
  if (large != large_) {
    write_entries();
    large_ = large;
    last_small_ = 0;
    rows_.assign(large + 1, "");
  }
  const bool is_mirror = std::exchange(last_small_, small) == small;
  if (is_mirror) {
    if (!bytes.empty() && bytes != rows_[small]) rows_[small].clear();
  } else if (grid_.indexing() == Indexing::one_cell) {
    if (!bytes.empty()) last_coded_ = bytes;
    rows_[small] = last_coded_;
  } else {
    rows_[small] = bytes;
  }
}

void IndexBuilder::write_entries() {
  for (std::uint32_t small = 0; large_ > 0 && small <= large_ / 2; ++small) {
    const auto [line, bit] = layout_.place_of(small, large_);
    IndexLayout::write(entry_for(small), lines_[line], bit);
  }
}

IndexEntry IndexBuilder::entry_for(std::uint32_t small) {
  // No jug holds 0, so the pair (l, l) stands for both of its entry's pairs.
  const std::array<std::uint32_t, 2> smalls{small == 0 ? large_ : small, large_ - small};
  const std::array<std::string_view, 2> coded{rows_[smalls[0]], rows_[smalls[1]]};
  if (coded[0].empty() || coded[1].empty()) return {};

  if (grid_.indexing() == Indexing::one_cell) {
    const auto value = static_cast<std::uint32_t>(read_cell(coded[0], Rotation(1, 1), 0)) + 1;
    return coded[0] == coded[1] && value <= large_ ? IndexEntry{1, value} : IndexEntry{};
  }

  const Rotation rotation(static_cast<int>(small), large_);
  FitPair fits;
  for (std::size_t side = 0; side < fits.size(); ++side) {
    const std::uint32_t width =
        large_ + (grid_.indexing() == Indexing::both_jugs ? smalls[side] : 0);
    const auto period = static_cast<std::uint16_t>(width / rotation.unit);
    const std::optional<Fit> fit = Fit::of(coded[side], {rotation.unit, period});
    if (!fit) return {};
    fits[side] = *fit;
  }
  const std::uint32_t tag = tag_for(fits);
  return {tag, tag == 0 ? 0U : rotation.inverse};
}

/// Tags are given out in order. Only a faulty table can run out of them, and then gets 0.
std::uint32_t IndexBuilder::tag_for(const FitPair& fits) {
  const auto number =
      static_cast<std::uint32_t>(std::ranges::find(tagged_, fits) - tagged_.begin());
  if (number == IndexEntry::kLastTag) return 0;
  if (number == tagged_.size()) {
    tagged_.push_back(fits);
    std::memcpy(lines_[number].payload.data(), &fits, sizeof(fits));
  }
  return number + 1;
}

}  // namespace jugbase
