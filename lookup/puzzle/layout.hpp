#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "puzzle/tour.hpp"

namespace jugbase {

/// The numbers of one case: the capacities, then the target if there is one, then zeros.
using Input = std::array<int, 4>;

/// An Input whose target, if any, is ignored. One search answers all its targets: a row.
using Capacities = Input;

/// The least cost of one target, or kNone if it cannot be reached.
using Cell = std::int32_t;
using Row = std::span<const Cell>;
inline constexpr Cell kNone = -1;

constexpr std::size_t as_size(int number) { return static_cast<std::size_t>(number); }

/// The first two numbers of an input, in order. One that is negative comes out huge.
constexpr std::pair<std::uint32_t, std::uint32_t> small_and_large(const Input& input) {
  const auto a = static_cast<std::uint32_t>(input[0]);
  const auto b = static_cast<std::uint32_t>(input[1]);
  const std::uint32_t large = std::max(a, b);
  return {a + b - large, large};
}

/// A table can have an index if its answers are counts of moves, its inputs have three numbers, and
/// the first two decide the row. The index must know how wide such a row is.
enum class Indexing {
  none,
  one_cell,    ///< A row has one cell.
  larger_jug,  ///< It has a cell for each target up to the larger capacity.
  both_jugs,   ///< It has one for each target up to their sum.
};

/// Which inputs are legal, and where a table keeps their answers.
struct Layout {
  /// The `last_target` that stands for the largest capacity.
  static constexpr int kLargestCapacity = 0;

  std::span<const std::string_view> fields;  ///< The names of an input's numbers.
  /// The highest limit of a table. Up to it, costs must fit in a Cell, and rows in kMaxWidth.
  int ceiling;
  /// How high each number after the capacities goes: up to the input's largest capacity, or up to
  /// this multiple of the limit.
  std::array<int, 2> last_target{kLargestCapacity, kLargestCapacity};
  /// Optional: the last capacity, if the others decide it.
  int (*last_capacity)(const Capacities&) = nullptr;
  /// Optional: the rule that an input breaks, if any. Every number is already known to be positive.
  std::string_view (*broken_rule)(const Input&) = nullptr;
  /// Optional: the rule that capacities break if `width` is 0 for them. A rule that is slow to test
  /// belongs here, since a query that finds its cell then need not test it.
  std::string_view rule_of_empty_rows{};
  /// How many legal inputs there are within a limit.
  std::uint64_t (*input_count)(std::uint64_t limit);

  // Rows are numbered from 0 by their largest capacity, so the rows of a smaller table are the
  // first rows of a larger one. figurate.hpp has the usual numberings.
  std::uint64_t (*row_count)(std::uint64_t limit);
  std::uint64_t (*row_of)(const Input&);
  Capacities (*capacities_of)(std::uint64_t row);  ///< The smallest that share the row.
  /// How many cells the row has: at most twice the limit. A target beyond them has no answer. If
  /// the judge prints the cell itself, every legal target needs one, since a program may print
  /// anything.
  std::size_t (*width)(const Capacities&);
  int first_target = 1;  ///< The target of cell 0.
  /// Optional, where equivalent inputs share a row: how many inputs within the limit have the same
  /// answer as this one, which is the smallest of them.
  std::uint64_t (*folded)(const Input&, int limit) = nullptr;

  // The default coding stores any cells. These two only make a table quicker or smaller.
  Indexing indexing = Indexing::none;
  PlanTour tour = nullptr;  ///< Its rows are then coded along their tours.
};

}  // namespace jugbase
