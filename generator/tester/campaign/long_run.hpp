#pragma once

#include "tester/runners/run.hpp"

namespace jugbase {

/// Where a judge states no count, its limits on memory and output hold for this many cases.
inline constexpr std::size_t kCasesWithinLimits = 128;

/// A run that passed one of the judge's limits only because it was so long.
struct Excess {
  std::size_t cases;
  Ending ending;
  Limits limits;  ///< What it was given.
};

/// Runs of many cases in one process, which find what is left over from one case to the next.
class LongRuns {
 public:
  struct Findings {
    std::optional<Run> fault;  ///< It fails on its last case.
    bool narrowed = false;
    std::vector<Excess> excesses{};
  };

  /// `limits` are those for one case, which takes about `seconds_a_case`.
  LongRuns(const Task& task, Runner& runner, const Limits& limits, double seconds_a_case)
      : task_(task), runner_(&runner), limits_(limits), seconds_a_case_(seconds_a_case) {}

  /// Runs `cases`, and if `narrow`, cuts a fault down to the shortest run that shows one. Throws
  /// Stopped only if it has found none by then.
  Findings examine(std::span<const Input> cases, bool narrow = true);

 private:
  [[nodiscard]] Limits limits_for(std::size_t cases) const;
  Run attempt(std::span<const Input> cases) {
    return runner_->run(cases, limits_for(cases.size()));
  }
  void try_run(std::span<const Input> cases);
  std::optional<Run> case_that_hangs(std::span<const Input> cases);
  bool adopt(std::span<const Input> cases);
  void drop_later_cases();
  void drop_earlier_cases();
  void try_smallest_pairs();

  Task task_;
  Runner* runner_;
  Limits limits_;
  double seconds_a_case_;
  Findings found_;
};

}  // namespace jugbase
