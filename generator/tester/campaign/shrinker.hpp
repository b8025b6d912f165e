#pragma once

#include "tester/campaign/ledger.hpp"
#include "tester/inputs/schedule.hpp"
#include "tester/scheduling/scheduler.hpp"

namespace jugbase {

/// A run of rows that is longer than this is never written out case by case.
inline constexpr std::size_t kMostListedCases = 200'000;

struct Shrunk {
  SharedRun fault{};
  bool narrowed = false;     ///< There was time to drop the cases that the fault does not need.
  bool is_smallest = false;  ///< It has one case, and every smaller input passes.
  std::uint64_t tried = 0;   ///< The inputs that the widest obligation and the shrinker have tried.
};

/// Receives each smaller fault as it is found.
using FaultListener = std::function<void(const Run&)>;

/// Turns any failing run into the shortest that it can find, and one failing case into the
/// smallest. `widest` is the first obligation of the fault's build, and the inputs that it has
/// tried are taken to pass. When time is up, it returns the best that it has so far.
Shrunk shrink(SharedRun fault, const Obligation& widest, const Schedule& schedule,
              Scheduler& scheduler, const FaultListener& listener);

}  // namespace jugbase
