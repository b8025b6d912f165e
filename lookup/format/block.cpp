#include "format/block.hpp"

#include <algorithm>
#include <utility>

#include "format/header.hpp"
#include "format/varint.hpp"

// A frame holds each row as a varint size and that many coded bytes. A row that has cells but
// no bytes repeats the row before it, which costs a mirrored row nothing.
namespace jugbase {
namespace {

constexpr int kCompressionLevel = 3;

}  // namespace

BlockEncoder::BlockEncoder(const Problem& problem)
    : problem_(&problem), zstd_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
  if (!zstd_) throw std::bad_alloc();
}

void BlockEncoder::add(const Capacities& capacities, Row row) {
  std::string_view coded;
  if (!std::ranges::equal(row, previous_)) {
    if (!row.empty()) {
      plan_tour(*problem_, capacities, tour_);
      coded = encoder_.encode(row, tour_);
    }
    previous_.assign(row.begin(), row.end());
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

BlockDecoder::BlockDecoder(const Problem& problem, int limit)
    : problem_(&problem), zstd_(ZSTD_createDCtx(), ZSTD_freeDCtx), max_width_(as_size(limit) + 1) {
  if (!zstd_) throw std::bad_alloc();
}

std::size_t BlockDecoder::max_content_size() const {
  return kRowsPerBlock * max_coded_size(max_width_ + 1);
}

std::size_t BlockDecoder::max_frame_size() const { return ZSTD_COMPRESSBOUND(max_content_size()); }

void BlockDecoder::load(std::string_view frame, std::uint64_t first_row, std::size_t rows) {
  // rows_ stays empty until the whole frame has proved sound.
  std::vector<std::string_view> found = std::exchange(rows_, {});
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > max_content_size()) throw Error("it claims an impossible size");
  content_.resize(size);
  if (ZSTD_decompressDCtx(zstd_.get(), content_.data(), size, frame.data(), frame.size()) != size) {
    throw Error("it does not decompress");
  }

  std::string_view rest(content_.data(), content_.size());
  found.resize(rows);
  for (std::string_view& row : found) {
    const std::size_t length = take_varint(rest);
    if (length > rest.size()) throw Error("a row in it is cut short");
    row = rest.substr(0, length);
    rest.remove_prefix(length);
  }
  if (!rest.empty()) throw Error("it has bytes left over");
  first_row_ = first_row;
  rows_ = std::move(found);
}

Row BlockDecoder::row(std::uint64_t number) {
  const Layout& layout = problem_->layout;
  Capacities capacities = layout.capacities_of(number);
  cells_.resize(layout.width(capacities));
  if (cells_.empty()) return cells_;
  std::uint64_t source = number;
  while (rows_[source - first_row_].empty()) {
    if (source == first_row_ ||
        layout.width(capacities = layout.capacities_of(--source)) != cells_.size()) {
      throw Error("a row in it repeats one that is not there");
    }
  }
  plan_tour(*problem_, capacities, tour_);
  decode_row(rows_[source - first_row_], tour_, cells_);
  return cells_;
}

}  // namespace jugbase
