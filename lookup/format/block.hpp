#pragma once

#include <zstd.h>

#include <memory>

#include "format/row_codec.hpp"

namespace jugbase {

/// Packs consecutive rows into zstd frames. One a thread.
class BlockEncoder {
 public:
  explicit BlockEncoder(const Problem& problem);

  void add(const Capacities& capacities, Row row);

  /// The frame of the rows added since the last call.
  std::string finish();

 private:
  const Problem* problem_;
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> zstd_;
  RowEncoder encoder_;
  Tour tour_;
  std::vector<Cell> previous_;
  std::string content_;
};

/// Unpacks one frame at a time, and expands only the rows that are asked for. It trusts no byte
/// of a frame, and throws an Error for any that is malformed. One a thread.
class BlockDecoder {
 public:
  BlockDecoder(const Problem& problem, int limit);

  void load(std::string_view frame, std::uint64_t first_row, std::size_t rows);

  [[nodiscard]] bool holds(std::uint64_t number) const {
    return number - first_row_ < rows_.size();
  }

  /// A row that the block holds, valid until the next call.
  Row row(std::uint64_t number);

  /// No frame of rows this wide is larger.
  [[nodiscard]] std::size_t max_frame_size() const;

 private:
  [[nodiscard]] std::size_t max_content_size() const;

  const Problem* problem_;
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> zstd_;
  std::size_t max_width_;
  std::vector<char> content_;
  std::uint64_t first_row_ = 0;
  std::vector<std::string_view> rows_;
  Tour tour_;
  std::vector<Cell> cells_;
};

}  // namespace jugbase
