#pragma once

#include <set>

#include "format/grid.hpp"
#include "puzzle/input_order.hpp"

namespace jugbase {

/// The fixed order in which a solution meets its inputs, each once. The hardest come first. After
/// them, an even spread over the whole range takes turns with a sweep from the smallest input up,
/// so that a run which is cut short has tried all sizes, and has covered some limit completely.
/// A copy goes on from the same point by itself. Threads may not share one.
class Schedule {
 public:
  /// The first this many inputs are the sample. Most of them come from the spread.
  static constexpr std::uint64_t kSample = 20'000;

  Schedule(const Problem& problem, int limit);

  std::optional<Input> next();

  /// The next `count` inputs, or all that are left.
  std::vector<Input> take(std::uint64_t count);

  void skip(std::uint64_t count);

  /// Hands out the smallest input that has not been handed out yet.
  std::optional<Input> next_smallest();

 private:
  std::optional<Input> next_spread();
  [[nodiscard]] std::optional<Input> input_in(std::uint64_t slot) const;
  [[nodiscard]] std::uint64_t slot_of(const Input& input) const;

  const Problem* problem_;
  Grid grid_;  ///< A recorded table's grid folds nothing, so it numbers every set of capacities.
  std::vector<Input> hard_;
  std::set<Input> handed_hard_;
  std::uint64_t handed_ = 0;

  InputStream sweep_;
  std::optional<Input> swept_to_;

  // Each input has a numbered slot, and some slots are empty. The spread goes through them in steps
  // of `stride_`, modulo a power of two. The stride is odd, so it meets each slot once.
  std::uint64_t targets_;
  std::uint64_t slots_;
  std::uint64_t mask_;
  std::uint64_t stride_;
  std::uint64_t inverse_stride_;
  std::uint64_t steps_ = 0;
};

}  // namespace jugbase
