#pragma once

#include "tester/scheduling/job.hpp"

namespace jugbase {

/// How much memory a run of this many cases gets beyond the judge's limit.
std::uint64_t spare_memory_bytes(std::size_t cases);

/// Gives all the cases of a job to one process. The judge's limits are for one case, so a long run
/// may exceed them with no fault of the program's. Running its halves tells the two apart.
/// It borrows all its arguments, and belongs to one thread. Its methods throw Stopped when the
/// budget ends them.
class LongRun {
 public:
  LongRun(const Job& job, Runner& runner, const Budget& budget, Outcome& outcome)
      : job_(&job), runner_(&runner), budget_(&budget), outcome_(&outcome) {}

  /// Runs the job's cases, and writes what it finds to the outcome.
  void judge();

  /// Gives `rows` to one more process, and returns a result for each case that it answers.
  std::vector<Result> answer_rows(const Cases& rows);

 private:
  /// What some runs took in all.
  struct Usage {
    double seconds = 0;
    std::uint64_t memory_bytes = 0;
    std::uint64_t output_bytes = 0;
  };

  std::optional<Run> fault_in(const Cases& cases, double seconds, Usage& usage);
  std::optional<Run> fault_in_unfinished_row(const Run& run);
  [[nodiscard]] bool halves_explain(const Run& run, const Limits& given, const Usage& halves) const;
  void note_if_overrun(const Run& run);
  [[nodiscard]] double expected_seconds(const Cases& cases) const;
  [[nodiscard]] Limits limits_for(const Cases& cases, double seconds) const;
  Run attempt(const Cases& cases, const Limits& limits);
  [[nodiscard]] StopCheck stop_check(const Cases& cases) const;

  const Job* job_;
  Runner* runner_;
  const Budget* budget_;
  Outcome* outcome_;
  Limits case_limits_ = runner_->limits();
  bool confirming_hang_ = false;   ///< While this is set, the budget does not end a run.
  bool had_late_timeout_ = false;  ///< A run has timed out since the budget was spent.
};

}  // namespace jugbase
