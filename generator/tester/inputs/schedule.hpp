#pragma once

#include <set>

#include "format/grid.hpp"
#include "puzzle/input_order.hpp"

namespace jugbase {

/// The fixed order in which a solution meets its inputs, each once. The hardest come first. After
/// them, an even spread over the whole range takes turns with a sweep from the smallest input up,
/// so that a run which is cut short has tried all sizes, and has covered some limit completely.
class Schedule {
 public:
  /// This many inputs are nearly all from the spread.
  static constexpr std::uint64_t kSample = 20'000;

  Schedule(const Problem& problem, int limit);

  std::optional<Input> next();

  /// The next `count` inputs, or all that are left.
  std::vector<Input> take(std::uint64_t count);

  void skip(std::uint64_t count);

  /// The smallest input that has not been handed out.
  std::optional<Input> next_smallest();

 private:
  std::optional<Input> next_spread();
  [[nodiscard]] std::optional<Input> input_in(std::uint64_t slot) const;
  [[nodiscard]] std::uint64_t slot_of(const Input& input) const;

  const Problem* problem_;
  Grid grid_;  ///< That of a recorded table, which has a row for each set of capacities.
  std::vector<Input> hard_;
  std::set<Input> handed_hard_;
  std::uint64_t handed_ = 0;

  InputStream sweep_;
  std::optional<Input> swept_to_;

  // Each input has a numbered slot. The spread visits them in steps of `stride_`.
  std::uint64_t targets_;
  std::uint64_t slots_;
  std::uint64_t mask_;
  std::uint64_t stride_;
  std::uint64_t inverse_stride_;
  std::uint64_t steps_ = 0;
};

}  // namespace jugbase
