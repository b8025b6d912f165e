#include "tester/scheduling/worker.hpp"

#include "jugbase/error.hpp"
#include "support/quote.hpp"
#include "tester/scheduling/long_run.hpp"

namespace jugbase {
namespace {

class Worker {
 public:
  Worker(const Job& job, const Problem& problem, Runner& runner, const Budget& budget)
      : job_(&job), problem_(&problem), runner_(&runner), budget_(&budget) {}

  Outcome work() && {
    const double start = budget_->seconds();
    try {
      if (job_->method == Job::Method::alone || job_->method == Job::Method::twice) {
        run_alone(job_->cases.list());
      } else {
        run_together();
      }
    } catch (const Stopped& stopped) {
      outcome_.stopped = stopped;
      outcome_.obstacle = budget_->why_spent();
    } catch (const Error& error) {
      if (job_->setup.build == BuildKind::plain) throw;
      outcome_.obstacle = printable(error.what());
    }
    outcome_.seconds = budget_->seconds() - start;
    return std::move(outcome_);
  }

 private:
  void run_alone(std::span<const Input> inputs) {
    const std::size_t first = outcome_.results.size();
    while (!inputs.empty() && !ends_early()) {
      if (budget_->spent()) throw Stopped();
      for (Result& result : runner_->run_each(inputs, job_->stop_check(*budget_))) {
        if (ends_early()) break;
        if (is_smallest_fault(result) || job_->method == Job::Method::twice) confirm(result);
        keep(std::move(result));
        inputs = inputs.subspan(1);
      }
    }
    if (!outcome_.fault && !ends_early()) {
      repeat_slowest(std::span(outcome_.results).subspan(first));
    }
  }

  void run_together() {
    LongRun long_run(*job_, *runner_, *budget_, outcome_);
    long_run.judge();
    if (!job_->keeps_answers && !(job_->counts_faults && outcome_.fault)) return;

    // Every case of these rows needs a result. If a process dies in a row, that row's cases run
    // alone, and a new process takes the rows after it.
    outcome_.tried = 0;
    const auto left = [&] { return job_->cases.after(outcome_.results.size()); };
    while (!left().empty() && !ends_early()) {
      for (Result& result : long_run.answer_rows(left())) keep(std::move(result));
      run_alone(left().first(job_->cases.row_length()).list());
    }
  }

  /// Only a plain process shows the time and the memory that the judge would measure.
  void repeat_slowest(std::span<Result> results) {
    const auto slowest = std::ranges::max_element(results, {}, &Result::seconds);
    if (slowest == results.end() || slowest->run) return;
    if (slowest->seconds <= job_->repeat_above_seconds) return;
    if (budget_->spent()) throw Stopped();
    confirm(*slowest);
    outcome_.repeated_seconds = slowest->seconds;
  }

  /// Replaces the driver's result with that of a plain process, which is the authority.
  void confirm(Result& result) {
    if (result.run) return;
    Result plain =
        result_of(runner_->run({{result.input}}, runner_->limits(), job_->stop_check(*budget_)));
    const bool disagrees =
        job_->counts_faults ? plain.answer != result.answer : plain.failed() != result.failed();
    if (disagrees) {
      runner_->drop_driver(result.input);
      outcome_.dispute = plain.run;
    }
    // A busy machine can make either time too long, but hardly both.
    plain.seconds = std::min(plain.seconds, result.seconds);
    result = std::move(plain);
    if (is_smallest_fault(result)) outcome_.fault = result.run;
  }

  void keep(Result result) {
    if (result.run && is_smallest_fault(result)) outcome_.fault = result.run;
    if (result.verdict == Verdict::time_limit) ++timeouts_;
    outcome_.results.push_back(std::move(result));
    outcome_.tried = outcome_.results.size();
  }

  [[nodiscard]] bool is_smallest_fault(const Result& result) const {
    return result.failed() && is_smaller_fault(*problem_, result.input, outcome_.fault);
  }

  [[nodiscard]] bool ends_early() const {
    return (outcome_.fault && !job_->counts_faults) || outcome_.dispute ||
           timeouts_ >= kMaxTimeouts;
  }

  const Job* job_;
  const Problem* problem_;
  Runner* runner_;
  const Budget* budget_;
  Outcome outcome_;
  int timeouts_ = 0;
};

}  // namespace

Outcome do_job(const Job& job, const Problem& problem, Runner& runner, const Budget& budget) {
  return Worker(job, problem, runner, budget).work();
}

}  // namespace jugbase
