#pragma once

#include <cstdint>
#include <vector>

#include "tester/campaign/long_run.hpp"
#include "tester/runners/run.hpp"

namespace jugbase {

/// A solution is given up after this many.
inline constexpr int kMaxTimeouts = 20;

/// What one thread's job found. It may have ended early.
struct Haul {
  std::uint64_t passed = 0;  ///< Inputs that need no result of their own.
  std::vector<Result> results;
  LongRuns::Findings together;
  bool cut_short = false;  ///< Time ran out.
};

}  // namespace jugbase
