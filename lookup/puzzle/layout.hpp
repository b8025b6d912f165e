#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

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

/// Which inputs are legal, and where a table keeps their answers.
struct Layout {
  std::span<const std::string_view> fields;
  int ceiling;  ///< The highest limit of a table.
  /// The highest value of each number after the capacities, as a multiple of the limit. With 0, it
  /// is the largest capacity.
  std::array<int, 2> reach{};
  int (*last_capacity)(const Capacities&) = nullptr;  ///< If the others leave it no choice.
  /// Every number is at least 1. This gives any other rule that an input breaks.
  std::string_view (*broken_rule)(const Input&) = nullptr;
  /// The rule that capacities break if their row has no cells. It is apart because it may be
  /// slow, and a probe that finds a cell need not test it.
  std::string_view rule_of_empty_rows{};
  std::uint64_t (*input_count)(std::uint64_t limit);

  // Rows go by largest capacity, so a limit takes a prefix of them.
  std::uint64_t (*row_count)(std::uint64_t limit);
  std::uint64_t (*row_of)(const Input&);
  Capacities (*capacities_of)(std::uint64_t row);  ///< The smallest that share the row.
  std::size_t (*width)(const Capacities&);         ///< At most twice the largest capacity.
  int first_target = 1;                            ///< That of cell 0.
  /// How many inputs within the limit share the answer of this one, the smallest of them.
  std::uint64_t (*folded)(const Input&, int limit) = nullptr;

  // About what a build takes at the first judge's limit on one core, to tell users what to expect.
  double build_bytes;
  double build_seconds;
};

}  // namespace jugbase
