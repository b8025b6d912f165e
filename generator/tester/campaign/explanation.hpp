#pragma once

#include "tester/scheduling/scheduler.hpp"

// Finds out why a solution failed, by running it again. A cause is never a guess.
namespace jugbase {

/// Runs the cases of `original` in the checked builds, and returns the first run in which a tool
/// reports a cause.
std::optional<Run> checked_run_with_cause(const Run& original, Scheduler& scheduler);

struct Explanation {
  std::optional<Cause> cause{};
  bool needs_hash_seed = false;  ///< The fault was not seen with the usual seed.
};

Explanation explain(const Run& fault, Scheduler& scheduler);

/// The time to allow for another run of the same cases, by a build that is `slowdown` times as
/// slow. A run that exceeded a limit gets only the minimum, since it would probably hang again.
double seconds_to_repeat(const Run& run, double slowdown);

}  // namespace jugbase
