#pragma once

#include <map>
#include <mutex>

#include "tester/scheduling/job.hpp"
#include "tester/scheduling/plan.hpp"

namespace jugbase {

/// Runs a program's jobs on the plan's threads, within its budget.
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
  /// their outcomes in order, so that nothing depends on the threads, and returns false to cancel
  /// the rest. The result is false if the budget or Ctrl-C kept anything before that from running.
  bool run(const NextJob& next, const TakeOutcome& take);

  /// Whether a plain process contradicted the driver in a job that was cancelled.
  [[nodiscard]] bool has_unheard_dispute() const { return has_unheard_dispute_; }

  /// One plain run, to explain a fault. It may take at most `seconds`, and has a stack of
  /// `stack_bytes` if that is given. There is none once the budget's grace is over.
  std::optional<Run> run_once(const Setup& setup, const Cases& cases, double seconds,
                              std::optional<std::uint64_t> stack_bytes = {});

  /// What one case of the plain build may take.
  [[nodiscard]] Limits limits() { return runner_for(0, {}).limits(); }

 private:
  /// The time and the cases of the latest jobs of one kind, the older ones counting less.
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
  bool has_unheard_dispute_ = false;

  std::mutex mutex_;  ///< For what follows.
  std::map<std::pair<BuildKind, Job::Method>, Pace> paces_;
  double slowest_seconds_ = 0;
};

}  // namespace jugbase
