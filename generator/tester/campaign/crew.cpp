#include "tester/campaign/crew.hpp"

#include <iterator>
#include "build/thread_pool.hpp"
#include "puzzle/input_order.hpp"
#include "support/stopwatch.hpp"
#include "tester/campaign/bulk_pass.hpp"

namespace jugbase {

Crew::Crew(const Plan& plan, const Limits& limits, const RunnerMaker& make_runner, StopCheck stop)
    : task_(plan.task), limits_(limits), stop_(std::move(stop)) {
  while (std::ssize(runners_) < plan.threads) {
    runners_.push_back(make_runner(runners_.size(), [this] { return settled_ || stop_(); }));
  }
}

void Crew::run(const std::function<std::optional<Job>()>& next,
               const std::function<bool(const Haul&)>& take, bool go_on) {
  settled_ = false;
  map_in_order(
      static_cast<int>(runners_.size()),
      [&] { return settled_ || stop_() ? std::nullopt : next(); },
      [&](std::size_t thread, const Job& job) { return work(*runners_[thread], job, go_on); },
      [&](const Haul& haul) { settled_ = settled_ || !take(haul); });
}

std::size_t Crew::job_size() const { return job_size_; }

Haul Crew::work(Runner& runner, const Job& job, bool go_on) {
  Haul haul;
  try {
    if (job.kind == Job::Kind::together || job.kind == Job::Kind::as_given) {
      haul.together = LongRuns(task_, runner, limits_, seconds_a_case_)
                          .examine(job.inputs, job.kind == Job::Kind::together);
    } else if (job.kind == Job::Kind::rows) {
      run_rows(runner, job, go_on, haul);
    } else {
      run_alone(runner, job, go_on, haul.results);
    }
  } catch (const Stopped&) {
    haul.cut_short = true;
  } catch (...) {
    settled_ = true;  // Ends the other threads' programs.
    throw;
  }
  return haul;
}

void Crew::run_alone(Runner& runner, const Job& job, bool go_on, std::vector<Result>& results) {
  const Stopwatch stopwatch;
  const InputOrder order{&task_.problem};
  std::optional<Input> smallest;
  for (int timeouts = 0; results.size() < job.inputs.size() && timeouts < kMaxTimeouts;) {
    for (Result& result : runner.run_each(std::span(job.inputs).subspan(results.size()))) {
      const bool is_smallest = result.failed() && (!smallest || order(result.input, *smallest));
      if (is_smallest) smallest = result.input;
      if (is_smallest || job.kind == Job::Kind::twice) confirm(runner, result);
      timeouts += result.verdict == Verdict::time_limit ? 1 : 0;
      results.push_back(std::move(result));
      if (smallest && !go_on) return;
    }
  }
  constexpr double kJobSeconds = 0.1;
  const double fitting = kJobSeconds / stopwatch.seconds() * static_cast<double>(results.size());
  job_size_ = static_cast<std::size_t>(std::clamp(fitting, 1.0, 4096.0));
}

void Crew::run_rows(Runner& runner, const Job& job, bool go_on, Haul& haul) {
  const Stopwatch stopwatch;
  BulkPass(task_, runner, limits_, go_on, haul).run(job.inputs, [&](std::vector<Input> inputs) {
    std::vector<Result> results;
    run_alone(runner, {std::move(inputs)}, go_on, results);
    std::ranges::move(results, std::back_inserter(haul.results));
  });
  // Long enough for a JVM to get up to speed. Results for every input take more memory.
  constexpr double kJobSeconds = 1;
  const auto done = static_cast<double>(haul.passed + haul.results.size());
  bulk_size_ = static_cast<std::uint64_t>(
      std::clamp(kJobSeconds / stopwatch.seconds() * done, 1.0, go_on ? 1e5 : 3e7));
}

void Crew::confirm(Runner& runner, Result& result) const {
  if (result.run) return;
  Result fresh = result_of(runner.run({&result.input, 1}, limits_));
  if (fresh.failed() != result.failed()) throw Disagreement{result.input};
  result.run = std::move(fresh.run);
  result.verdict = fresh.verdict;
}

}  // namespace jugbase
