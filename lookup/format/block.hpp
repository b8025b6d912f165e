#pragma once

#include <zstd.h>

#include <memory>

#include "format/grid.hpp"
#include "format/segment_codec.hpp"
#include "format/tour_codec.hpp"

namespace jugbase {

/// Packs consecutive rows into zstd frames. Each thread needs its own.
class BlockEncoder {
 public:
  explicit BlockEncoder(const Grid& grid);

  void add(const Capacities& capacities, Row row);

  /// The frame of the rows added since the last call.
  std::string finish();

 private:
  Grid grid_;
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> zstd_;
  SegmentCodec segments_;
  TourEncoder tours_;
  std::vector<Stop> stops_;
  std::vector<Cell> previous_;
  std::string content_;
};

/// The coded rows of a frame that has been decompressed.
struct Block {
  std::uint64_t first_row = 0;
  std::uint64_t rows = 0;
  std::string content;
  std::array<std::uint32_t, kRowsPerBlock> starts{};  ///< Where each row is in the content.

  [[nodiscard]] bool holds(std::uint64_t row) const { return row - first_row < rows; }
  /// The coded bytes of a row. A row without cells has none, nor has one that repeats the last.
  [[nodiscard]] std::string_view bytes_of(std::uint64_t row) const;
};

/// Decompresses frames. It trusts no byte, and throws an Error for any that is malformed. Each
/// thread needs its own.
class FrameOpener {
 public:
  explicit FrameOpener(const Grid& grid);

  /// No frame of this grid is larger.
  [[nodiscard]] std::size_t max_frame_size() const { return ZSTD_COMPRESSBOUND(max_content_size_); }

  /// If it throws, `block` holds no row.
  void open(std::string_view frame, std::uint64_t number, Block& block);

 private:
  std::uint64_t rows_;
  std::size_t max_content_size_;
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> zstd_{nullptr, ZSTD_freeDCtx};
};

/// Reads the rows of open blocks, and throws an Error for any that is malformed. Each thread needs
/// its own.
class BlockDecoder {
 public:
  explicit BlockDecoder(const Grid& grid) : grid_(grid) {}

  /// Decodes a row, which is valid until the next call. If one cell is `wanted` and it has an
  /// answer, decoding may stop there and leave other cells unfilled.
  Row expand(const Block& block, std::uint64_t row, std::size_t wanted = kEveryCell);

  /// One cell, or kNone beyond the row. A row of segments is not expanded for it.
  Cell cell(const Block& block, std::uint64_t row, std::uint32_t number);

 private:
  struct CodedRow {
    std::string_view bytes;
    Capacities capacities;  ///< Those of the row that it repeats, if it does.
    std::size_t width;
  };

  [[nodiscard]] CodedRow coded(const Block& block, std::uint64_t row) const;

  Grid grid_;
  SegmentCodec segments_;
  std::vector<Stop> stops_;
  std::vector<Cell> cells_;
  std::uint64_t expanded_ = UINT64_MAX;    ///< The row that cells_ holds, whole.
  std::uint64_t last_asked_ = UINT64_MAX;  ///< The row last decoded along a tour, even in part.
};

}  // namespace jugbase
