#pragma once

#include "tester/campaign/explanation.hpp"
#include "tester/campaign/recording.hpp"
#include "tester/campaign/shrinker.hpp"

namespace jugbase {

/// What was seen of the plain build on the way. None of it bears on the verdict.
struct Observations {
  std::uint64_t checked = 0;  ///< How many inputs the widest obligation ran.
  std::uint64_t failures = 0;
  std::uint64_t passes = 0;  ///< How many cases passed alone, in any obligation.
  int timeouts = 0;
  std::optional<Result> slowest;  ///< The slowest case that passed in a plain process.
  std::string output;             ///< The output for the cases of Plan::only, if they passed.
  std::uint64_t peak_bytes = 0;
  std::optional<Input> oddly_spaced;
  std::vector<Overrun> overruns;
  std::vector<std::string> interrupted;  ///< The cases that were running at Ctrl-C.
};

struct Findings {
  Ledger ledger;
  Shrunk smallest;  ///< The ledger's first fault, if it has one.
  Explanation explanation;
  Observations seen;
  int covered_limit = 0;  ///< Every input up to it has passed.
  std::string waived;     ///< Why the checked builds were taken out of the ledger, if they were.
  std::shared_ptr<Recording> recording;  ///< It is null unless the plan asks for one.
};

/// Receives the share of the work that is done, the seconds that are left, and the smallest fault
/// so far or null. One thread calls it at a time.
using CampaignProgress = std::function<void(double done, double left, const Run* fault)>;

/// Works through the obligations of a proof, the cheapest first. It ends when all have passed, when
/// a fault is shrunk and explained, or when the scheduler's budget is spent.
Findings run_campaign(Scheduler& scheduler, const CampaignProgress& progress);

}  // namespace jugbase
