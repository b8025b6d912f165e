#pragma once

#include "format/index.hpp"

namespace jugbase {

/// Floats are exact for a probe up to this capacity.
inline constexpr std::uint32_t kMaxFloatCapacity = 2896;
static_assert(2 * kMaxFloatCapacity * kMaxFloatCapacity < 1 << std::numeric_limits<float>::digits);

/// A batch of lookups in the index. Each gives the cell that read_cell would, but uses the stored
/// inverse and so needs no loop or branch. The batch is kept as columns, and each step is done for
/// all of it, so that the compiler can divide four floats at once.
template <std::size_t Size>
struct Probes {
  template <typename Value>
  using Column = std::array<Value, Size>;

  Column<std::uint32_t> smalls;
  Column<std::uint32_t> larges;
  Column<std::uint32_t> targets;
  // These two come from the IndexEntry.
  Column<std::uint32_t> tags;
  Column<std::uint32_t> values;

  /// Writes the first `count` cells. A row is as wide as the large jug, or as `both_jugs`.
  template <typename Number>
  void evaluate(std::size_t count, const FitPair* fits_by_tag, bool both_jugs, Cell* cells) const {
    // Conversions go through int, since SSE2 has none for unsigned numbers.
    const auto number = [](auto value) { return static_cast<Number>(static_cast<int>(value)); };
    const auto whole = [](Number x) { return static_cast<std::uint32_t>(static_cast<int>(x)); };
    const auto quotient = [&](Number x, Number y) { return number(x / y); };
    const auto remainder = [&](Number x, Number y) { return x - quotient(x, y) * y; };

    Column<std::uint32_t> sides;
    Column<int> positions;
    Column<int> periods;
    Column<std::uint32_t> widths;
    Column<Cell> unreachable;  // All ones, which is kNone, or else 0.
    const Number both = number(both_jugs);
    for (std::size_t at = 0; at < count; ++at) {
      const Number small = number(smalls[at]);
      const Number large = number(larges[at]);
      // The second pair of an entry has the opposite inverse.
      sides[at] = 2 * smalls[at] > larges[at] ? 1 : 0;
      const Number inverse = number(values[at] + (-sides[at] & (larges[at] - 2 * values[at])));
      const Number target = number(targets[at]);
      // Bezout's identity: small * inverse = large * factor + unit, with unit from 1 to large.
      const Number product = small * inverse + large - 1;
      const Number factor = quotient(product, large) - 1;
      const Number unit = remainder(product, large) + 1;
      // So modulo small + large, the inverse is inverse + factor.
      const Number width = large + both * small;
      const Number period = width / unit;
      const Number steps = quotient(target, unit) * (inverse + both * factor);
      positions[at] = static_cast<int>(remainder(steps, period));
      periods[at] = static_cast<int>(period);
      widths[at] = whole(width);
      unreachable[at] = -static_cast<Cell>(whole(remainder(target, unit)) != 0) |
                        -static_cast<Cell>(targets[at] > widths[at]);
    }

    Column<std::uint32_t> shapes;
    Column<std::uint32_t> bases;
    for (std::size_t at = 0; at < count; ++at) {
      const Fit& fit = fits_by_tag[tags[at]][sides[at]];
      const Fit::Piece& piece = fit.piece_at(positions[at], periods[at]);
      shapes[at] = std::bit_cast<std::uint32_t>(piece.shape);
      bases[at] = piece.base;
    }

    // This is Shape::rise, on the four bytes of a shape.
    for (std::size_t at = 0; at < count; ++at) {
      const int backward = static_cast<int>(shapes[at] & 1);
      const Number slope = number(shapes[at] >> 8 & 0xFF);
      const Number stairs = number(shapes[at] >> 16 & 0xFF);
      const int lag = static_cast<int>(shapes[at] >> 24);
      const int x = positions[at] + (-backward & (periods[at] - 2 * positions[at]));
      const Number wraps =
          quotient(number(std::max(x - lag, 0)) * number(smalls[at]), number(widths[at]));
      cells[at] = static_cast<Cell>(bases[at] + whole(slope * number(x) + stairs * wraps)) |
                  unreachable[at];
    }
  }
};

}  // namespace jugbase
