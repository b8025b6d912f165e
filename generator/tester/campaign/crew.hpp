#pragma once

#include <atomic>
#include <functional>

#include "tester/campaign/haul.hpp"
#include "tester/campaign/long_run.hpp"
#include "tester/campaign/plan.hpp"
#include "tester/sandbox/sandbox.hpp"

namespace jugbase {

/// Makes a thread's runner, whose sandboxes are to obey the StopCheck.
using RunnerMaker = std::function<std::unique_ptr<Runner>(std::size_t thread, StopCheck)>;

/// Thrown when a driver and a fresh process differ on an input. The driver's results are then void.
struct Disagreement {
  Input input;
};

/// Work for one thread.
struct Job {
  enum class Kind {
    alone,     ///< Each input is a run of its own. A fresh process repeats the smallest fault.
    rows,      ///< Each input stands for all the targets up to its own, for a BulkPass.
    twice,     ///< As `alone`, and a fresh process repeats them all.
    together,  ///< They are the cases of one run.
    as_given,  ///< The same, and a fault is not narrowed down.
  };

  std::vector<Input> inputs;
  Kind kind = Kind::alone;
};

/// The threads that run one build.
class Crew {
 public:
  Crew(const Plan& plan, const Limits& limits, const RunnerMaker& make_runner, StopCheck stop);

  /// Runs the jobs that `next()` gives, and passes their hauls to `take` in the order of the jobs,
  /// so that nothing depends on the threads. It ends early when `take` returns false, or time is
  /// up. A job ends at its first fault, unless `go_on`.
  void run(const std::function<std::optional<Job>()>& next,
           const std::function<bool(const Haul&)>& take, bool go_on = false);

  /// How many inputs make a job that is neither too short to be worth handing out, nor too long to
  /// share evenly.
  [[nodiscard]] std::size_t job_size() const;

  /// The same for a job of rows, in the inputs that they stand for.
  [[nodiscard]] std::uint64_t bulk_size() const { return bulk_size_; }

  [[nodiscard]] bool out_of_time() const { return stop_(); }

  /// Sets what a case usually takes, which gives a long run its time.
  void expect(double seconds_a_case) { seconds_a_case_ = seconds_a_case; }

 private:
  Haul work(Runner& runner, const Job& job, bool go_on);
  void run_alone(Runner& runner, const Job& job, bool go_on, std::vector<Result>& results);
  void run_rows(Runner& runner, const Job& job, bool go_on, Haul& haul);
  void confirm(Runner& runner, Result& result) const;

  Task task_;
  Limits limits_;
  StopCheck stop_;
  std::vector<std::unique_ptr<Runner>> runners_;
  std::atomic<bool> settled_ = false;
  std::atomic<std::size_t> job_size_ = 1;
  std::atomic<std::uint64_t> bulk_size_ = 1;
  double seconds_a_case_ = 0;
};

}  // namespace jugbase
