#pragma once

#include "tester/scheduling/scheduler.hpp"

// Why a solution failed, by experiment and never by guess.
namespace jugbase {

/// A checked build's run of the cases of `like`, if a tool reports a cause in it.
std::optional<Run> checked_run_with_cause(const Run& like, Scheduler& scheduler);

struct Explanation {
  std::optional<Cause> cause{};
  bool needs_hash_seed = false;  ///< The fault was not seen with the usual seed.
};

Explanation explain(const Run& fault, Scheduler& scheduler);

/// The time for another run of the same cases by a build that is `slowdown` times as slow. A hang
/// is not worth a long wait.
double seconds_to_repeat(const Run& run, double slowdown);

}  // namespace jugbase
