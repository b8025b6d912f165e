#include "format/block.hpp"

#include <algorithm>
#include <utility>

#include "format/varint.hpp"

// A frame holds each row as a varint size and that many coded bytes. A row that has cells but
// no bytes repeats the row before it, which costs a mirrored row nothing.
namespace jugbase {
namespace {

constexpr int kCompressionLevel = 3;

std::string_view take_row(std::string_view& bytes) {
  const std::size_t size = take_varint(bytes);
  if (size > bytes.size()) throw Error("a row in it is cut short");
  bytes.remove_prefix(size);
  return {bytes.data() - size, size};
}

}  // namespace

std::string_view Block::bytes_of(std::uint64_t row) const {
  std::string_view rest = std::string_view(content).substr(starts[row % kRowsPerBlock]);
  return take_row(rest);
}

BlockEncoder::BlockEncoder(const Grid& grid)
    : grid_(grid), zstd_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
  if (!zstd_) throw std::bad_alloc();
}

void BlockEncoder::add(const Capacities& capacities, Row row) {
  std::string_view coded;
  if (!std::ranges::equal(row, previous_)) {
    previous_.assign(row.begin(), row.end());
    if (!row.empty() && grid_.has_segments()) {
      coded = segments_.encode(row, {grid_.stride(capacities), row.size()});
    } else if (!row.empty()) {
      coded = tours_.encode(row, grid_.plan_tour(capacities, stops_).tour);
    }
  }
  put_varint(content_, static_cast<std::uint32_t>(coded.size()));
  content_ += coded;
}

std::string BlockEncoder::finish() {
  std::string frame(ZSTD_compressBound(content_.size()), '\0');
  const std::size_t size = ZSTD_compressCCtx(zstd_.get(), frame.data(), frame.size(),
                                             content_.data(), content_.size(), kCompressionLevel);
  if (ZSTD_isError(size) != 0) throw Error(ZSTD_getErrorName(size));
  frame.resize(size);
  content_.clear();
  previous_.clear();
  return frame;
}

FrameOpener::FrameOpener(const Grid& grid)
    : rows_(grid.rows()),
      max_content_size_(kRowsPerBlock * (grid.has_segments()
                                             ? 9 * grid.max_width() + 3
                                             : max_coded_size(as_size(grid.limit()) + 2))) {}

void FrameOpener::open(std::string_view frame, std::uint64_t number, Block& block) {
  // Most queries need only the index, so they are spared this allocation.
  if (!zstd_) zstd_.reset(ZSTD_createDCtx());
  if (!zstd_) throw std::bad_alloc();
  block.rows = 0;
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > max_content_size_) throw Error("it claims an impossible size");
  block.content.resize(size);
  if (ZSTD_decompressDCtx(zstd_.get(), block.content.data(), size, frame.data(), frame.size()) !=
      size) {
    throw Error("it does not decompress");
  }

  block.first_row = number * kRowsPerBlock;
  const std::uint64_t rows = std::min(kRowsPerBlock, rows_ - block.first_row);
  std::string_view rest = block.content;
  for (std::uint32_t& start : std::span(block.starts).first(rows)) {
    start = static_cast<std::uint32_t>(size - rest.size());
    take_row(rest);
  }
  if (!rest.empty()) throw Error("it has bytes left over");
  block.rows = rows;
}

BlockDecoder::CodedRow BlockDecoder::coded(const Block& block, std::uint64_t row) const {
  CodedRow found{block.bytes_of(row), grid_.capacities_of(row), 0};
  found.width = grid_.width(found.capacities);
  if (found.width == 0 || !found.bytes.empty()) return found;
  while (found.bytes.empty() && row > block.first_row) found.bytes = block.bytes_of(--row);
  found.capacities = grid_.capacities_of(row);
  if (found.bytes.empty() || grid_.width(found.capacities) != found.width) {
    throw Error("a row in it repeats one that is not there");
  }
  return found;
}

Row BlockDecoder::expand(const Block& block, std::uint64_t row, std::size_t wanted) {
  if (row == expanded_) return cells_;
  const bool repeats_last =
      row == expanded_ + 1 && row > block.first_row && block.bytes_of(row).empty();
  expanded_ = UINT64_MAX;
  const auto [bytes, capacities, width] = coded(block, row);
  cells_.resize(width);
  if (width == 0) return cells_;
  if (!repeats_last && grid_.has_segments()) {
    segments_.decode(bytes, {grid_.stride(capacities), width}, cells_);
  } else if (!repeats_last) {
    // A row that is asked for twice is likely to be asked for again, so it is decoded whole.
    if (std::exchange(last_asked_, row) == row) wanted = kEveryCell;
    const auto [tour, whole] = grid_.plan_tour(capacities, stops_, wanted);
    const std::string_view rest = decode_row(bytes, tour, cells_);
    if (!whole) return cells_[wanted] != kNone ? Row(cells_) : expand(block, row);
    if (!rest.empty()) throw Error("a row in it has bytes left over");
  }
  expanded_ = row;
  return cells_;
}

Cell BlockDecoder::cell(const Block& block, std::uint64_t row, std::uint32_t number) {
  if (!grid_.has_segments()) {
    const Row cells = expand(block, row);
    return number < cells.size() ? cells[number] : kNone;
  }
  const auto [bytes, capacities, width] = coded(block, row);
  return width == 0 ? kNone : read_cell(bytes, {grid_.stride(capacities), width}, number);
}

}  // namespace jugbase
