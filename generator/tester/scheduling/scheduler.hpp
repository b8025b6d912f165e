#pragma once

#include <map>
#include <mutex>

#include "tester/scheduling/job.hpp"
#include "tester/scheduling/plan.hpp"

namespace jugbase {

/// Runs a program's jobs on the plan's threads, within its budget. The plan, the subject and the
/// clock must outlive it. Only one thread may call it.
class Scheduler {
 public:
  using NextJob = std::function<std::optional<Job>()>;
  using TakeOutcome = std::function<bool(const Job&, const Outcome&)>;

  Scheduler(const Plan& plan, Subject& subject, const Clock& clock);

  [[nodiscard]] const Plan& plan() const { return *plan_; }
  [[nodiscard]] Traits traits() const { return subject_->traits(); }
  [[nodiscard]] const Budget& budget() const { return budget_; }

  /// Waits for a checked build. Compiling takes nothing from the budget.
  std::optional<Unavailable> prepare(BuildKind build);

  /// Runs the jobs that `next()` gives, cut into pieces that the threads share evenly. `take` gets
  /// the outcomes in order, so that nothing depends on the threads, and returns false to cancel the
  /// rest. Calls of `next` and `take` never overlap. Returns whether every piece was finished, up
  /// to the one that `take` stopped at.
  bool run(const NextJob& next, const TakeOutcome& take);

  /// A source of jobs for run() that gives only this one.
  static NextJob only(Job job);

  /// Whether a plain process contradicted the driver in a piece that was cancelled. `take` never
  /// gets such an outcome, so the ledger does not know of it.
  [[nodiscard]] bool has_cancelled_dispute() const { return has_cancelled_dispute_; }

  /// Runs `cases` in one plain process, to explain a fault. It may take at most `seconds`, and has
  /// a stack of `stack_bytes` if that is given. Returns nothing if the process cannot be run, or
  /// once the budget's grace is over.
  std::optional<Run> run_once(const Setup& setup, const Cases& cases, double seconds,
                              std::optional<std::uint64_t> stack_bytes = {});

  /// What one case of the plain build may take.
  [[nodiscard]] Limits limits() { return runner_for(0, {}).limits(); }

 private:
  /// The total time and cases of the finished jobs of one kind, in which older jobs count for less.
  struct Pace {
    double seconds = 0;
    double cases = 0;
  };
  struct Thread {
    Setup setup;
    std::unique_ptr<Runner> runner;
  };

  Job cut_piece(Job& job);
  [[nodiscard]] std::optional<double> pace_of(BuildKind build, Job::Method method) const;
  Outcome work(std::size_t thread, const Job& job);
  Runner& runner_for(std::size_t thread, const Setup& setup);

  const Plan* plan_;
  Subject* subject_;
  Budget budget_;
  std::vector<Thread> threads_;
  bool has_cancelled_dispute_ = false;

  std::mutex mutex_;  ///< It guards the members below.
  std::map<std::pair<BuildKind, Job::Method>, Pace> paces_;
  double slowest_seconds_ = 0;  ///< The longest case that a plain process has repeated.
};

}  // namespace jugbase
