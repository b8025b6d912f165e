#include "query/fit_cache.hpp"

#include <bit>
#include <utility>

namespace jugbase {
namespace {

/// Up to this capacity, no product in a probe is too large for a float to hold exactly.
constexpr int kMostForFloats = 2896;
static_assert(2 * kMostForFloats * kMostForFloats < 1 << std::numeric_limits<float>::digits);

struct Tagged {
  Capacities capacities;
  std::uint32_t tag;
};

/// A right table has at most ten Fits or, where a row is one cell, one for each count.
unsigned tag_bits(const Grid& grid) {
  const int fits = grid.problem().has_target() ? 10 : grid.limit() + 1;
  return static_cast<unsigned>(std::bit_width(as_size(fits)));
}

const Input& input_of(const Case& next) { return next.input; }
const Input& input_of(const Input& input) { return input; }

/// The first two numbers decide a row. One that is negative comes out huge.
std::pair<std::uint32_t, std::uint32_t> small_and_large(const Input& input) {
  const auto a = static_cast<std::uint32_t>(input[0]);
  const auto b = static_cast<std::uint32_t>(input[1]);
  const std::uint32_t large = std::max(a, b);
  return {a ^ b ^ large, large};
}

template <typename Number>
Number divide_down(Number dividend, Number divisor) {
  return static_cast<Number>(static_cast<int>(dividend / divisor));
}

template <typename Number>
Number modulo(Number dividend, Number divisor) {
  return dividend - divide_down(dividend, divisor) * divisor;
}

/// The `factor` and the greatest common divisor `unit` in Bezout's identity,
/// small * inverse = large * factor + unit.
template <typename Number>
std::pair<Number, Number> factor_and_unit(Number small, Number large, Number inverse) {
  const Number product = small * inverse - 1;
  return {divide_down(product, large), modulo(product, large) + 1};
}

}  // namespace

FitCache::FitCache(const Grid& grid, std::size_t budget_bytes)
    : grid_(grid),
      pairs_(grid.has_segments() && grid.answers_are_cells() ? grid.limit() : 0, tag_bits(grid),
             budget_bytes),
      seen_(block_count(grid.problem().layout.row_count(pairs_.most_capacity()))) {}

[[gnu::flatten]] std::size_t FitCache::probe(std::span<const Case> cases, Cell* cells) const {
  cases = cases.first(std::min(cases.size(), kBatch));
  // Fetching ahead pays only where the store outgrows the processor's nearer caches.
  if (pairs_.bytes() > 1 << 20) {
    for (const Case& next : cases) {
      const auto [small, large] = small_and_large(next.input);
      if (large <= pairs_.most_capacity()) pairs_.prefetch(small, large);
    }
  }
  return grid_.limit() <= kMostForFloats ? probe_in_steps<float, kBatch>(cases, cells)
                                         : probe_in_steps<std::uint32_t, kBatch>(cases, cells);
}

bool FitCache::probe(const Input& input, Cell& cell) const {
  return probe_in_steps<std::uint32_t, 1>(std::span(&input, 1), &cell) == 1;
}

// Each step is taken for all the cases before the next. So their waits for memory overlap, and the
// compiler divides four floats at once.
template <typename Number, std::size_t Size>
std::size_t FitCache::probe_in_steps(const auto& cases, Cell* cells) const {
  using Column = std::array<std::uint32_t, Size>;
  Column tags;
  Column smalls;
  Column larges;
  Column inverses;
  Column targets;
  std::size_t count = 0;
  for (const auto& next : cases) {
    const Input& input = input_of(next);
    const auto [small, large] = small_and_large(input);
    const std::uint32_t most = pairs_.most_capacity();
    if (small == 0 || large > most || static_cast<std::uint32_t>(input[2]) - 1 >= most) break;
    if (broken_rule_ != nullptr) [[unlikely]] {
      if (!broken_rule_(input).empty()) break;
    }
    const auto [tag, inverse] = pairs_.find(small, large);
    if (tag == 0) break;
    tags[count] = tag;
    smalls[count] = small;
    larges[count] = large;
    inverses[count] = inverse;
    targets[count++] = static_cast<std::uint32_t>(input[2]);
  }

  // Where each target is in its row's Rotation. A row of one cell is flat, so any place will do.
  Column positions;
  Column periods;
  Column widths;
  std::array<Cell, Size> none_masks;
  // Both go through int, since SSE2 converts only signed numbers.
  const auto number = [](auto value) { return static_cast<Number>(static_cast<int>(value)); };
  const auto whole = [](Number value) {
    return static_cast<std::uint32_t>(static_cast<int>(value));
  };
  for (std::size_t at = 0; at < count; ++at) {
    const Number small = number(smalls[at]);
    const Number large = number(larges[at]);
    const Number target = number(targets[at]) * number(has_target_);
    const auto [factor, unit] = factor_and_unit(small, large, number(inverses[at]));
    // If the width is small + large, then small * (inverse + factor) = width * factor + unit.
    const Number width = large + small * number(spans_both_);
    const Number period = width / unit;
    const Number units = divide_down(target, unit);
    const Number steps = units * (number(inverses[at]) + factor * number(spans_both_));
    positions[at] = whole(modulo(steps, period));
    periods[at] = whole(period);
    widths[at] = whole(width);
    none_masks[at] =
        -static_cast<Cell>(modulo(target, unit) != 0) | -static_cast<Cell>(target > width);
  }

  for (std::size_t at = 0; at < count; ++at) {
    const auto wraps = [&](std::uint32_t x) { return x * smalls[at] / widths[at]; };
    cells[at] = fits_[tags[at]].cell(positions[at], periods[at], wraps) | none_masks[at];
  }
  return count;
}

bool FitCache::add(const Block& block) {
  const std::uint64_t number = block.first_row / kRowsPerBlock;
  if (number >= seen_.size() || seen_[number]) return false;

  // This may throw, so it comes before anything is marked as done.
  std::array<Tagged, kRowsPerBlock> rows;
  for (std::size_t at = 0; at < block.rows; ++at) {
    const Capacities capacities = grid_.capacities_of(block.first_row + at);
    const std::string_view bytes = block.bytes_of(block.first_row + at);
    // A row that repeats the one before it has its Fit only if it is its mirror, or is one cell.
    const bool shares_fit = at > 0 && (capacities[0] > capacities[1] || has_target_ == 0);
    const std::uint32_t inherited = shares_fit ? rows[at - 1].tag : 0;
    rows[at] = {capacities, bytes.empty() ? inherited : tag_for(bytes, capacities)};
  }

  seen_[number] = true;
  const bool has_mirrors = grid_.problem().layout.row_of == mirrored_row;
  for (std::size_t at = 0; at < block.rows; ++at) {
    const auto& [capacities, tag] = rows[at];
    // A B and B A share a tag, so it is set only if both rows ask for the same.
    bool agreed = !has_mirrors || capacities[0] == capacities[1];
    if (!agreed && capacities[0] > capacities[1]) {
      agreed = at > 0 ? rows[at - 1].tag == tag : agrees_across(number, tag);
    } else if (!agreed && at + 1 == block.rows) {
      agreed = agrees_across(number + 1, tag);
    }
    if (agreed) set_tag(capacities, tag);
  }
  return true;
}

/// For a row whose mirror is across the start of `block`: whether that came first, with this tag.
bool FitCache::agrees_across(std::uint64_t block, std::uint32_t tag) {
  if (const auto mirror = tags_across_.extract(block)) return mirror.mapped() == tag;
  tags_across_[block] = tag;
  return false;
}

void FitCache::set_tag(const Capacities& capacities, std::uint32_t tag) {
  const auto [small, large] = small_and_large(capacities);
  if (tag == 0 || large > pairs_.most_capacity()) return;
  // A row of one cell may have its tag from another pair.
  if (has_target_ == 0) pairs_.prepare(small, large);
  pairs_.set_tag(small, large, tag);
}

/// Prepares the row's pair. The tag is 0 if the row has no Fit, or no tag is left for it.
std::uint32_t FitCache::tag_for(std::string_view bytes, const Capacities& capacities) {
  const auto width = static_cast<std::uint32_t>(grid_.width(capacities));
  const auto [small, large] = small_and_large(capacities);
  if (width == 0 || large > pairs_.most_capacity()) return 0;
  pairs_.prepare(small, large);
  const std::uint32_t unit =
      width > 1 ? factor_and_unit(small, large, pairs_.find(small, large).inverse).second : 1;
  const std::optional<Fit> fit =
      Fit::of(bytes, {static_cast<std::uint16_t>(unit), static_cast<std::uint16_t>(width / unit)});
  if (!fit) return 0;
  if (latest_tag_ != 0 && *fit == fits_[latest_tag_]) return latest_tag_;
  if (!tags_.contains(*fit)) {
    if (fits_.size() > pairs_.most_tag()) return 0;
    tags_[*fit] = static_cast<std::uint32_t>(fits_.size());
    fits_.push_back(*fit);
  }
  return latest_tag_ = tags_[*fit];
}

std::size_t FitCache::FitHash::operator()(const Fit& fit) const {
  static_assert(std::has_unique_object_representations_v<Fit>);
  return hash_of({reinterpret_cast<const char*>(&fit), sizeof(fit)});
}

}  // namespace jugbase
