#pragma once

#include "puzzle/input_order.hpp"
#include "tester/runners/subject.hpp"
#include "tester/scheduling/budget.hpp"

namespace jugbase {

/// The tester gives up on a solution once this many cases have run out of time.
inline constexpr int kMaxTimeouts = 20;

/// Some cases, and how to run them. The scheduler may cut a job into smaller ones, unless its
/// method is `together`.
struct Job {
  enum class Method {
    alone,     ///< Each case is a run of its own. A plain process confirms the driver's faults.
    twice,     ///< Like `alone`, but a plain process confirms every result.
    together,  ///< One process gets all the cases.
    rows,      ///< The cases are rows for a function, and a process may get any number of rows.
  };

  Method method = Method::alone;
  Setup setup{};
  Cases cases{};
  std::size_t obligation = 0;  ///< The index in the ledger of the obligation that it serves.
  std::uint64_t credit = 0;    ///< How many inputs it adds to those that the obligation has tried.
  bool counts_faults = false;  ///< It goes on after a fault, and has a result for each failure.
  bool keeps_answers = false;  ///< Rows get a result for each case, even if all of them pass.
  bool outlasts_budget = false;  ///< The end of the budget does not stop a case that is running.

  // The scheduler fills these in.
  double seconds_per_case = 0;  ///< An estimate, from earlier jobs.
  /// A plain process repeats the driver's slowest case, if that takes longer than this.
  double repeat_above_seconds = 1e18;

  /// Says when to stop a run that has a single case.
  [[nodiscard]] StopCheck stop_check(const Budget& budget) const {
    if (outlasts_budget) return [&budget] { return budget.halted(); };
    return [&budget] { return budget.spent(); };
  }
};

/// A run that exceeded one of the judge's limits only because it had so many cases.
struct Overrun {
  std::size_t cases;
  Ending ending;
};

/// What a job found. The job may have ended early.
struct Outcome {
  std::uint64_t tried = 0;  ///< How many of the cases it tried, counting from the first.
  /// There is a result for each case that ran alone. Rows have them only if the job keeps their
  /// answers, or counts faults and has found one.
  std::vector<Result> results;
  SharedRun fault;     ///< The failing run with the smallest input.
  SharedRun dispute;   ///< A plain run that contradicts the driver, which is no longer in use.
  std::string output;  ///< What the program printed, if all the cases passed in one process.
  std::vector<Overrun> overruns;
  std::string obstacle;            ///< Why the job could not be finished, if it could not.
  std::optional<Stopped> stopped;  ///< It is set if the obstacle was the budget or Ctrl-C.
  double seconds = 0;
  double repeated_seconds = 0;  ///< The time of the case that was repeated as the slowest.
};

/// Whether a failure on `input` is smaller than the `known` fault, or is the first if that is null.
inline bool is_smaller_fault(const Problem& problem, const Input& input, const SharedRun& known) {
  return !known || InputOrder{&problem}(input, known->cases.back());
}

}  // namespace jugbase
