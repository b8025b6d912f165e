#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzle/layout.hpp"

// Pouring one way visits the amounts in steps of the small jug, modulo the row's width: a rotation.
// In that order, the counts of a right row lie on three straight or staircase lines. The writer
// fits such segments to whatever cells it is given, and a reader evaluates the one that holds its
// cell.
namespace jugbase {

/// Gives each cell of a row a position. Cell c - 1, for c = unit * q + r, is at r * period + k,
/// where k steps of `stride` lead to q, modulo `period`.
struct Rotation {
  std::uint16_t unit = 0;
  std::uint16_t period = 0;
  std::uint16_t stride = 0;
  std::uint16_t inverse = 0;

  Rotation(int full_stride, std::size_t width);

  [[nodiscard]] std::uint32_t width() const { return std::uint32_t{unit} * period; }

  /// `number` / period as a fraction of 2^32. Rounded up, its products with positions are exact.
  [[nodiscard]] std::uint32_t fraction(std::uint64_t number) const {
    return static_cast<std::uint32_t>(((number << 32) + period - 1) / period);
  }
};

/// How a segment's cells rise with x, which is k or, going backward, period - k:
/// by slope * x + stairs * floor(max(x - lag, 0) * stride / period).
struct Shape {
  std::uint8_t backward;
  std::uint8_t slope;
  std::uint8_t stairs;
  std::uint8_t lag;

  /// `wraps(x)` is floor(x * stride / period).
  [[nodiscard]] std::uint32_t rise(std::uint32_t k, std::uint32_t period, auto wraps) const {
    const std::uint32_t x = k + backward * (period - 2 * k);
    return slope * x + stairs * wraps(std::max<std::uint32_t>(x, lag) - lag);
  }
};

inline constexpr std::array<Shape, 7> kShapes{{{0, 0, 0, 0},
                                               {0, 2, 2, 1},
                                               {0, 2, 2, 0},
                                               {1, 2, 2, 0},
                                               {0, 2, 0, 0},
                                               {1, 2, 0, 0},
                                               {0, 1, 0, 0}}};

/// A row of at most three segments, as any right one is, made ready to be read without a branch.
class Fit {
 public:
  Fit() = default;
  /// It stays empty if the row has more segments, or bases far apart. Throws if `bytes` are
  /// malformed.
  Fit(std::string_view bytes, const Rotation& rotation);

  [[nodiscard]] bool empty() const { return period_ == 0; }

  /// kNone beyond the row.
  [[nodiscard, gnu::always_inline]] Cell cell(std::uint32_t number) const {
    const auto whole_part = [](std::uint64_t factor, std::uint32_t fraction) {
      return static_cast<std::uint32_t>(factor * fraction >> 32);
    };
    const std::uint32_t target = number + 1;
    const std::uint32_t q = target / unit_;
    const std::uint32_t k = whole_part(period_, q * inverse_);
    const std::int8_t line =
        lines_[static_cast<std::size_t>(k >= ends_[0]) + static_cast<std::size_t>(k >= ends_[1])];
    const std::uint32_t rise = kShapes[static_cast<std::size_t>(line & 7)].rise(
        k, period_, [&](std::uint32_t x) { return whole_part(x, stride_); });
    const bool is_none = (target % unit_ | static_cast<std::uint32_t>(q > period_)) != 0;
    return static_cast<Cell>(rise + first_base_ + static_cast<std::uint32_t>(line >> 3)) |
           -static_cast<Cell>(is_none);
  }

 private:
  std::uint32_t stride_ =
      0;  ///< This and the inverse are fractions, so that nothing divides by the period.
  std::uint32_t inverse_ = 0;
  std::uint16_t unit_ = 0;
  std::uint16_t period_ = 0;
  std::array<std::uint16_t, 2> ends_{};
  std::array<std::int8_t, 3> lines_{};  ///< Each is 8 times a base, plus the number of a shape.
  std::uint32_t first_base_ = 0;        ///< The lines' bases count from it.
};

/// One cell of any row, in time that grows with its segments. Throws if `bytes` are malformed.
Cell read_cell(std::string_view bytes, const Rotation& rotation, std::uint32_t number);

/// Codes whole rows. It keeps its buffers between rows; one a thread.
class SegmentCodec {
 public:
  /// The result is valid until the next call.
  std::string_view encode(Row row, const Rotation& rotation);

  /// Throws unless `bytes` are exactly one row.
  void decode(std::string_view bytes, const Rotation& rotation, std::span<Cell> row);

 private:
  void lay_out(const Rotation& rotation);

  std::vector<std::uint32_t> wraps_;    ///< By x.
  std::vector<std::uint32_t> targets_;  ///< By k: unit * q.
  std::vector<std::uint32_t> cells_;    ///< By position.
  std::string bytes_;
};

}  // namespace jugbase
