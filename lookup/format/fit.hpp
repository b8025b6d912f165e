#pragma once

#include <optional>

#include "format/segment_codec.hpp"

namespace jugbase {

/// The segments of a row that has at most three, as any right one does, made ready to be read
/// without a branch. It leaves out the row's size, so the rows of a right table share a few Fits.
class Fit {
 public:
  /// Nothing if it has more, or one beyond its first lap. Throws if `bytes` are malformed.
  static std::optional<Fit> of(std::string_view bytes, Laps laps);

  /// The cell at position k of the first lap. `wraps` is as for a Shape.
  [[nodiscard]] Cell cell(std::uint32_t k, std::uint32_t period, auto wraps) const {
    const Line& line = lines_[static_cast<std::size_t>(k >= first_end_) +
                              static_cast<std::size_t>(k >= period / 2 + second_end_)];
    return static_cast<Cell>(line.base + line.shape.rise(k, period, wraps));
  }

  bool operator==(const Fit&) const = default;

 private:
  static constexpr std::uint32_t kNever = 1 << 16;  ///< The last segment has no end.

  struct Line {
    Shape shape;
    std::uint32_t base;

    bool operator==(const Line&) const = default;
  };

  std::uint32_t first_end_ = kNever;
  std::uint32_t second_end_ = kNever;  ///< From the middle of the period, where right rows turn.
  std::array<Line, 3> lines_{};
};

}  // namespace jugbase
