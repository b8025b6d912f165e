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

/// A row is `unit` laps of `period` positions each.
struct Laps {
  std::uint16_t unit = 0;
  std::uint16_t period = 0;

  [[nodiscard]] std::uint32_t width() const { return std::uint32_t{unit} * period; }
};

/// Gives each cell of a row a position. Cell c - 1, for c = unit * q + r, is at r * period + k,
/// where k steps of `stride` lead to q, modulo `period`.
struct Rotation : Laps {
  std::uint16_t stride = 0;
  std::uint16_t inverse = 0;

  Rotation(int full_stride, std::size_t width);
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

  bool operator==(const Shape&) const = default;
};

inline constexpr std::array<Shape, 7> kShapes{{{0, 0, 0, 0},
                                               {0, 2, 2, 1},
                                               {0, 2, 2, 0},
                                               {1, 2, 2, 0},
                                               {0, 2, 0, 0},
                                               {1, 2, 0, 0},
                                               {0, 1, 0, 0}}};

struct Segment {
  std::uint32_t shape;  ///< Its number in kShapes.
  std::uint32_t base;
  std::uint32_t end;
};

/// Reads the segment that starts at the position `start`. Throws if `bytes` are malformed.
Segment take_segment(std::string_view& bytes, Laps laps, std::uint32_t start);

/// One cell of any row, in time that grows with its segments. Throws if `bytes` are malformed.
Cell read_cell(std::string_view bytes, const Rotation& rotation, std::uint32_t number);

/// Codes whole rows. It keeps its buffers between rows, so each thread needs its own.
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
