#include "format/segment_codec.hpp"

#include <algorithm>
#include <utility>

#include "format/varint.hpp"

// A coded row is a list of segments, each of which starts where the last ended. Cells after the
// last are kNone. Arithmetic wraps at 32 bits, so any cell survives.
//
//   varint   the number of its shape, plus 8 times that of the landmark which its end counts from
//   varint   zigzag: its base, which is a cell less the shape's rise there
//   varint   zigzag: how far after the landmark it ends
namespace jugbase {
namespace {

/// The three positions from which a segment's end can be counted. In a row of right answers the
/// second segment ends near the middle, so counted from there, nearly all rows have the same bytes.
std::array<std::uint32_t, 3> landmarks(Laps laps, std::uint32_t start) {
  return {start, laps.period / 2U, laps.period};
}

void put_segment(std::string& bytes, const Segment& segment, const Rotation& rotation,
                 std::uint32_t start) {
  const std::uint32_t middle = rotation.period / 2U;
  const bool turns = start > 0 && segment.end + 2 >= middle && segment.end <= middle + 2;
  const std::uint32_t landmark = segment.end == rotation.period ? 2 : turns ? 1 : 0;
  put_varint(bytes, segment.shape + 8 * landmark);
  put_varint(bytes, zigzag(segment.base));
  put_varint(bytes, zigzag(segment.end - landmarks(rotation, start)[landmark]));
}

/// The number of the cell at the position r * period + k, given unit * q for that k.
std::size_t cell_at(std::uint32_t target, std::uint32_t r, const Rotation& rotation) {
  return (target + r == 0 ? rotation.width() : target + r) - 1;
}

}  // namespace

// Euclid's extended algorithm.
Rotation::Rotation(int full_stride, std::size_t width) {
  int divisor = full_stride;
  int factor = 1;
  for (int next = static_cast<int>(width), next_factor = 0; next != 0;) {
    const int quotient = divisor / next;
    divisor = std::exchange(next, divisor - quotient * next);
    factor = std::exchange(next_factor, factor - quotient * next_factor);
  }
  unit = static_cast<std::uint16_t>(divisor);
  period = static_cast<std::uint16_t>(width / unit);
  stride = static_cast<std::uint16_t>(full_stride / divisor % period);
  inverse = static_cast<std::uint16_t>((factor + period) % period);
}

Segment take_segment(std::string_view& bytes, Laps laps, std::uint32_t start) {
  const std::uint32_t kind = take_varint(bytes);
  if (kind % 8 >= kShapes.size() || kind / 8 > 2) {
    throw Error("a segment in it is of no known kind");
  }
  const std::uint32_t base = unzigzag(take_varint(bytes));
  const std::uint32_t end = landmarks(laps, start)[kind / 8] + unzigzag(take_varint(bytes));
  if (end <= start || end > laps.width()) throw Error("a segment in it lies outside its row");
  return {kind % 8, base, end};
}

Cell read_cell(std::string_view bytes, const Rotation& rotation, std::uint32_t number) {
  if (number >= rotation.width()) return kNone;
  const std::uint32_t k = (number + 1) / rotation.unit * rotation.inverse % rotation.period;
  const std::uint32_t position = (number + 1) % rotation.unit * rotation.period + k;
  for (std::uint32_t start = 0; !bytes.empty();) {
    const Segment segment = take_segment(bytes, rotation, start);
    start = segment.end;
    if (position >= segment.end) continue;
    const auto wraps = [&](std::uint32_t x) { return x * rotation.stride / rotation.period; };
    return static_cast<Cell>(segment.base + kShapes[segment.shape].rise(k, rotation.period, wraps));
  }
  return kNone;
}

void SegmentCodec::lay_out(const Rotation& rotation) {
  const std::uint32_t width = rotation.width();
  const std::uint32_t step = std::uint32_t{rotation.stride} * rotation.unit;
  wraps_.resize(std::max<std::size_t>(wraps_.size(), rotation.period + 1U));
  targets_.resize(wraps_.size());
  // stride / period as a fraction of 2^32. Rounded up, its products with positions are exact.
  const std::uint64_t ratio =
      ((std::uint64_t{rotation.stride} << 32) + rotation.period - 1) / rotation.period;
  for (std::uint32_t x = 0, end = rotation.period; x <= end; ++x) {
    const auto wraps = static_cast<std::uint32_t>(x * ratio >> 32);
    wraps_[x] = wraps;
    targets_[x] = x * step - wraps * width;
  }
}

std::string_view SegmentCodec::encode(Row row, const Rotation& rotation) {
  lay_out(rotation);
  const std::uint32_t period = rotation.period;
  const auto wraps = [table = wraps_.data()](std::uint32_t x) { return table[x]; };

  // Put the cells in the order of their positions, up to the last that is not kNone.
  cells_.resize(std::max(cells_.size(), row.size()));
  auto left = std::ssize(row) - std::ranges::count(row, kNone);
  std::uint32_t size = 0;
  for (std::uint32_t r = 0; left > 0; ++r, size += period) {
    const std::span<std::uint32_t> lap = std::span(cells_).subspan(size, period);
    for (std::uint32_t k = 0; k < period; ++k) {
      lap[k] = static_cast<std::uint32_t>(row[cell_at(targets_[k], r, rotation)]);
    }
    left -= period - std::ranges::count(lap, static_cast<std::uint32_t>(kNone));
  }
  while (size > 0 && static_cast<Cell>(cells_[size - 1]) == kNone) --size;
  if (size == 0) {
    cells_[size++] = static_cast<std::uint32_t>(kNone);  // No bytes would mean a repeat.
  }

  // Each segment takes the shape that reaches furthest within its lap of the rotation.
  bytes_.clear();
  for (std::uint32_t start = 0; start < size;) {
    const std::uint32_t lap = start - start % period;
    const std::uint32_t* const cells = cells_.data() + lap;
    const std::uint32_t last = std::min(size - lap, period);
    Segment best{0, 0, start};
#pragma GCC unroll 7
    for (std::uint32_t number = 0; number < kShapes.size(); ++number) {
      const Shape shape = kShapes[number];
      std::uint32_t k = start - lap;
      const std::uint32_t base = cells[k] - shape.rise(k, period, wraps);
      while (++k < last && cells[k] - shape.rise(k, period, wraps) == base) continue;
      if (lap + k > best.end) best = {number, base, lap + k};
    }
    put_segment(bytes_, best, rotation, start);
    start = best.end;
  }
  return bytes_;
}

void SegmentCodec::decode(std::string_view bytes, const Rotation& rotation, std::span<Cell> row) {
  lay_out(rotation);
  const auto wraps = [table = wraps_.data()](std::uint32_t x) { return table[x]; };
  std::ranges::fill(row, kNone);
  for (std::uint32_t position = 0, r = 0, k = 0; !bytes.empty();) {
    const Segment segment = take_segment(bytes, rotation, position);
    const Shape shape = kShapes[segment.shape];
    for (; position < segment.end; ++position, ++k) {
      if (k == rotation.period) std::tie(r, k) = std::pair(r + 1, 0);
      row[cell_at(targets_[k], r, rotation)] =
          static_cast<Cell>(segment.base + shape.rise(k, rotation.period, wraps));
    }
  }
}

}  // namespace jugbase
