#pragma once

#include "tester/campaign/ledger.hpp"
#include "tester/inputs/schedule.hpp"
#include "tester/scheduling/scheduler.hpp"

namespace jugbase {

/// A run of rows that is longer than this is never written out case by case.
inline constexpr std::size_t kMostListedCases = 200'000;

struct Shrunk {
  SharedRun fault{};
  bool narrowed = false;     ///< It fails on its last case, and no other was found needless.
  bool is_smallest = false;  ///< It has one case, and every smaller input passes.
  std::uint64_t tried = 0;   ///< The inputs of the widest obligation, with those of the sweep.
};

/// Is told of each smaller fault as it is found.
using FaultListener = std::function<void(const Run&)>;

/// Turns any failing run into the shortest that it can find, and one failing case into the
/// smallest. It need not try again what `widest` has tried, the first obligation of that build.
/// When time is up, it returns what it has.
Shrunk shrink(SharedRun fault, const Obligation& widest, const Schedule& schedule,
              Scheduler& scheduler, const FaultListener& listener);

}  // namespace jugbase
