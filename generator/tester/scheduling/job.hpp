#pragma once

#include "tester/runners/subject.hpp"
#include "tester/scheduling/budget.hpp"

namespace jugbase {

/// A solution is given up after this many.
inline constexpr int kMaxTimeouts = 20;

/// Where a judge states no count, its limits on memory and output hold for this many cases.
inline constexpr std::size_t kCasesWithinLimits = 128;

/// Some cases, and how to run them. The scheduler may cut any but `together` into smaller jobs.
struct Job {
  enum class Method {
    alone,     ///< Each is a run of its own. A plain process confirms the driver's faults.
    twice,     ///< The same, and a plain process confirms every result.
    together,  ///< They are the cases of one process.
    rows,      ///< They are rows for a function, any number of them in one process.
  };

  Method method = Method::alone;
  Setup setup{};
  Cases cases{};
  std::size_t obligation = 0;    ///< Its place in the ledger.
  std::uint64_t credit = 0;      ///< The inputs that its obligation has tried once it is done.
  bool goes_on = false;          ///< It goes on after a fault, and has a result for each failure.
  bool keeps_answers = false;    ///< Rows have a result for each case, even if all pass.
  bool outlasts_budget = false;  ///< A case that is running then goes on to its own limit.

  // The scheduler fills these in.
  double pace = 0;  ///< The seconds that a case is expected to take.
  /// A plain process repeats the slowest case under the driver, if it takes more than this.
  double slowest_seconds = 1e18;
};

/// A run that passed one of the judge's limits only because it was so long.
struct Overrun {
  std::size_t cases;
  Ending ending;
};

/// What a job found. It may have ended early.
struct Outcome {
  std::uint64_t tried = 0;      ///< How many of its cases, from the first.
  std::vector<Result> results;  ///< For the cases that ran alone, or for all if it goes on.
  SharedRun fault;              ///< The smallest.
  SharedRun dispute;   ///< A plain run that contradicts the driver, which is no longer in use.
  std::string output;  ///< What its one process printed, if all of its cases passed in one.
  std::vector<Overrun> overruns;
  std::string obstacle;            ///< Why it could not be finished, if it could not.
  std::optional<Stopped> stopped;  ///< If that was the budget or Ctrl-C.
  double seconds = 0;
  double slowest_seconds = 0;  ///< Of the case that a plain process repeated as the slowest.
};

/// Does a job on this thread. Throws only if the plain build cannot be run at all.
Outcome do_job(const Job& job, const Problem& problem, Runner& runner, const Budget& budget);

}  // namespace jugbase
