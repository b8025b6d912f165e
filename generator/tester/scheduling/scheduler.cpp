#include "tester/scheduling/scheduler.hpp"

#include "build/thread_pool.hpp"
#include "jugbase/error.hpp"
#include "tester/scheduling/long_run.hpp"
#include "tester/scheduling/worker.hpp"

namespace jugbase {
namespace {

/// The method whose pace a job has. Rows are as quick as ever when their method is `together`.
Job::Method pace_kind(const Job& job) {
  return job.cases.in_rows() ? Job::Method::rows : job.method;
}

}  // namespace

Scheduler::Scheduler(const Plan& plan, Subject& subject, const Clock& clock)
    : plan_(&plan),
      subject_(&subject),
      budget_(clock, plan.budget),
      threads_(as_size(plan.threads)) {}

std::optional<Unavailable> Scheduler::prepare(BuildKind build) {
  const double start = budget_.seconds();
  std::optional<Unavailable> unavailable = subject_->prepare(build);
  budget_.refund(budget_.seconds() - start);
  return unavailable;
}

bool Scheduler::run(const NextJob& next, const TakeOutcome& take) {
  Job rest;
  bool ran_out_of_jobs = false;
  bool cancelled = false;
  bool has_gap = false;
  map_in_order(
      plan_->threads,
      [&]() -> std::optional<Job> {
        if (cancelled || ran_out_of_jobs) return std::nullopt;
        if (rest.cases.empty()) rest = next().value_or(Job{});
        ran_out_of_jobs = rest.cases.empty();
        if (ran_out_of_jobs || budget_.spent()) return std::nullopt;
        return cut_piece(rest);
      },
      [&](std::size_t thread, const Job& job) { return std::pair(job, work(thread, job)); },
      [&](const std::pair<Job, Outcome>& done) {
        const auto& [job, outcome] = done;
        if (cancelled && outcome.dispute) has_cancelled_dispute_ = true;
        if (cancelled) return;
        if (!outcome.obstacle.empty()) has_gap = true;
        cancelled = !take(job, outcome);
        if (cancelled) budget_.cancel(true);
      });
  budget_.cancel(false);
  return !has_gap && (cancelled || ran_out_of_jobs);
}

Scheduler::NextJob Scheduler::only(Job job) {
  return [left = std::optional(std::move(job))]() mutable {
    return std::exchange(left, std::nullopt);
  };
}

/// Takes as much from the start of `job` as one thread should do at a time.
Job Scheduler::cut_piece(Job& job) {
  const std::scoped_lock lock(mutex_);
  const std::optional<double> alone = pace_of(job.setup.build, Job::Method::alone);
  const std::optional<double> own = pace_of(job.setup.build, pace_kind(job));
  Job piece = job;
  piece.seconds_per_case = own.value_or(alone.value_or(0));
  // How many cases would take about `seconds`, but no more than `most`. It is 0 with no estimate.
  const auto fitting = [&](double seconds, double most) -> std::size_t {
    if (piece.seconds_per_case <= 0) return 0;
    return static_cast<std::size_t>(std::min(seconds / piece.seconds_per_case, most));
  };

  std::size_t size = job.cases.size();
  if (job.method == Job::Method::together) {
    // The first runs are short and mostly time the start of a process, so their pace is too slow.
    piece.seconds_per_case =
        std::min(piece.seconds_per_case, alone.value_or(piece.seconds_per_case));
  } else if (job.method == Job::Method::rows) {
    // A second lets a JVM get up to speed. Near the budget's end pieces are shorter, so that one
    // which hangs is overdue by then. Results for every case take more memory.
    const double seconds = std::clamp(budget_.seconds_left() / 4, 0.2, 1.0);
    const std::size_t row = job.cases.row_length();
    size = std::max(fitting(seconds, job.counts_faults ? 1e5 : 3e7) / row, std::size_t{1}) * row;
  } else {
    size = own ? std::max(fitting(0.1, 4096), std::size_t{1}) : 1;
    if (job.outlasts_budget) piece.repeat_above_seconds = slowest_seconds_;
  }
  piece.cases = job.cases.first(size);
  job.cases = job.cases.after(size);
  if (!job.cases.empty()) piece.credit = std::min<std::uint64_t>(job.credit, size);
  job.credit -= piece.credit;
  return piece;
}

std::optional<double> Scheduler::pace_of(BuildKind build, Job::Method method) const {
  const auto found = paces_.find({build, method});
  if (found == paces_.end()) return std::nullopt;
  return found->second.seconds / found->second.cases;
}

Outcome Scheduler::work(std::size_t thread, const Job& job) try {
  Outcome outcome = do_job(job, plan_->task.problem, runner_for(thread, job.setup), budget_);
  const std::scoped_lock lock(mutex_);
  if (outcome.tried == job.cases.size()) {
    Pace& pace = paces_[{job.setup.build, pace_kind(job)}];
    pace = {0.75 * pace.seconds + outcome.seconds,
            0.75 * pace.cases + static_cast<double>(outcome.tried)};
  }
  slowest_seconds_ = std::max(slowest_seconds_, outcome.repeated_seconds);
  return outcome;
} catch (...) {
  budget_.cancel(true);  // Ends the other threads' programs.
  throw;
}

std::optional<Run> Scheduler::run_once(const Setup& setup, const Cases& cases, double seconds,
                                       std::optional<std::uint64_t> stack_bytes) try {
  Runner& runner = runner_for(0, setup);
  Limits limits = runner.limits();
  limits.cpu_seconds = seconds;
  limits.stack_bytes = stack_bytes.value_or(limits.stack_bytes);
  limits.memory_bytes += spare_memory_bytes(cases.size());
  return runner.run(cases, limits, [this] { return budget_.past_grace(); });
} catch (const Stopped&) {
  return std::nullopt;
} catch (const Error&) {
  return std::nullopt;
}

// A thread has one runner at a time, since each holds a dozen descriptors and a paused driver.
Runner& Scheduler::runner_for(std::size_t thread, const Setup& setup) {
  Thread& own = threads_[thread];
  if (!own.runner || own.setup != setup) {
    own.runner.reset();
    own = {setup, subject_->new_runner(setup, thread)};
  }
  return *own.runner;
}

}  // namespace jugbase
