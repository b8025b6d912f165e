#include "tester/scheduling/job.hpp"

#include "jugbase/error.hpp"
#include "puzzle/input_order.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

/// What some runs took in all.
struct Usage {
  double seconds = 0;
  std::uint64_t memory_bytes = 0;
  std::uint64_t output_bytes = 0;
};

/// Whether a run passed a limit in a way that many harmless cases could add up to.
bool may_be_a_sum(const Run& run) {
  const std::size_t most_cases = run.ending.out_of_time() ? 1 : kCasesWithinLimits;
  return run.ending.past_a_limit() && run.cases.size() > most_cases;
}

/// Whether what the halves of such a run take can account for it. They may, if it is up to four
/// times as much, since state that is kept can make later cases dearer.
bool adds_up(const Run& run, const Limits& given, const Limits& for_one, const Usage& halves) {
  if (run.ending.out_of_time()) {
    return given.cpu_seconds < for_one.cpu_seconds / 2 + 4 * halves.seconds;
  }
  if (run.ending.kind == Ending::Kind::memory) {
    return given.memory_bytes < for_one.memory_bytes + 4 * halves.memory_bytes;
  }
  return run.ending.kind != Ending::Kind::output || kMaxOutputBytes < 4 * halves.output_bytes;
}

class Worker {
 public:
  Worker(const Job& job, const Problem& problem, Runner& runner, const Budget& budget)
      : job_(&job), order_{&problem}, runner_(&runner), budget_(&budget) {}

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
    while (!inputs.empty() && !is_settled()) {
      require_time();
      for (Result& result : runner_->run_each(inputs, stop_check(1))) {
        if (is_settled()) break;
        if (is_smallest_fault(result) || job_->method == Job::Method::twice) confirm(result);
        keep(std::move(result));
        inputs = inputs.subspan(1);
      }
    }
    if (!outcome_.fault && !is_settled()) {
      repeat_slowest(std::span(outcome_.results).subspan(first));
    }
  }

  void repeat_slowest(std::span<Result> results) {
    const auto slowest = std::ranges::max_element(results, {}, &Result::seconds);
    if (slowest == results.end() || slowest->run || slowest->seconds <= job_->slowest_seconds) {
      return;
    }
    require_time();
    confirm(*slowest);
    outcome_.slowest_seconds = slowest->seconds;
  }

  /// Replaces the driver's result with that of a plain process, which is the authority.
  void confirm(Result& result) {
    if (result.run) return;
    Result plain = result_of(runner_->run({{result.input}}, limits_, stop_check(1)));
    if (job_->goes_on ? plain.answer != result.answer : plain.failed() != result.failed()) {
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
    timeouts_ += result.verdict == Verdict::time_limit ? 1 : 0;
    outcome_.results.push_back(std::move(result));
    outcome_.tried = outcome_.results.size();
  }

  [[nodiscard]] bool is_smallest_fault(const Result& result) const {
    return result.failed() &&
           (!outcome_.fault || order_(result.input, outcome_.fault->cases.back()));
  }

  [[nodiscard]] bool is_settled() const {
    return (outcome_.fault && !job_->goes_on) || outcome_.dispute || timeouts_ >= kMaxTimeouts;
  }

  void run_together() {
    const Cases& cases = job_->cases;
    Usage usage;
    if (std::optional<Run> fault = fault_in(cases, expected_seconds(cases), usage)) {
      outcome_.fault = std::make_shared<const Run>(std::move(*fault));
    } else {
      outcome_.tried = cases.size();
    }
    if (job_->keeps_answers || (job_->goes_on && outcome_.fault)) answer_every_case(cases);
  }

  /// Where the process dies, the cases of that row run alone, and a new one takes the rows after.
  void answer_every_case(const Cases& rows) {
    outcome_.tried = 0;
    const auto left = [&] { return rows.after(outcome_.results.size()); };
    while (!left().empty() && !is_settled()) {
      require_time();
      const Limits limits = limits_for(left(), expected_seconds(left()));
      for (Result& result : runner_->answer_rows(left(), limits, stop_check(left().size()))) {
        keep(std::move(result));
      }
      run_alone(left().first(rows.row_length()).list());
    }
  }

  /// Runs `cases` in one process, in which they should take about `seconds`. If they pass, it adds
  /// what they took to `usage`.
  std::optional<Run> fault_in(const Cases& cases, double seconds, Usage& usage) {
    const Limits limits = limits_for(cases, seconds);
    const double start = budget_->seconds();
    const Run run = attempt(cases, limits);
    const bool is_first_attempt = cases.size() == job_->cases.size();
    if (is_first_attempt && cases.in_rows() && run.failed()) outcome_.tried = run.answered;
    // Most cases of a function run nowhere else, so none of them may hide behind the others' time.
    const bool may_hide_a_slow_case =
        cases.in_rows() && run.ending.cpu_seconds > limits_.cpu_seconds;
    if (!run.failed() && run.ending.peak_bytes <= limits_.memory_bytes && !may_hide_a_slow_case) {
      usage.seconds += std::max(budget_->seconds() - start, run.ending.cpu_seconds);
      usage.memory_bytes += run.ending.peak_bytes;
      usage.output_bytes += run.output.size() + run.errors.size();
      note_if_overrun(run);
      if (is_first_attempt) outcome_.output = run.output;
      return std::nullopt;
    }

    // After the budget, only the first run that is out of time is looked into.
    const bool is_late = run.ending.out_of_time() && budget_->spent();
    confirming_hang_ = run.ending.out_of_time() && !(is_late && was_late_);
    was_late_ = was_late_ || is_late;
    if (std::optional<Run> alone = fault_in_unfinished_row(run)) return alone;
    if (run.failed() && !may_be_a_sum(run)) return run;

    // The halves show whether the cases are right, and whether short runs keep within the limits.
    Usage halves;
    for (const Cases& half : {cases.first(cases.size() / 2), cases.after(cases.size() / 2)}) {
      if (std::optional<Run> fault = fault_in(half, seconds / 2, halves)) return fault;
    }
    confirming_hang_ = false;
    if (run.failed() && !adds_up(run, limits, limits_, halves)) return run;
    // It had too little time, and has not shown yet that it ends.
    if (run.ending.out_of_time()) return fault_in(cases, 2 * halves.seconds, usage);
    note_if_overrun(run);
    usage = {usage.seconds + halves.seconds, usage.memory_bytes + halves.memory_bytes,
             usage.output_bytes + halves.output_bytes};
    return std::nullopt;
  }

  /// A short cut for a process that ended in a row. Written as a list, the row is answered case by
  /// case, which shows the one that it ends on.
  std::optional<Run> fault_in_unfinished_row(const Run& run) {
    if (!run.cases.in_rows() || !run.failed() || run.culprit) return std::nullopt;
    const Cases row = run.cases.after(run.answered).first(run.cases.row_length()).list();
    if (row.empty()) return std::nullopt;
    Limits brief = limits_for(row, expected_seconds(row));
    brief.cpu_seconds -= limits_.cpu_seconds * 7 / 8;
    const Cases suspect = row.after(attempt(row, brief).answered).first(1);
    if (suspect.empty()) return std::nullopt;
    Run alone = attempt(suspect, limits_);
    return alone.failed() ? std::optional(std::move(alone)) : std::nullopt;
  }

  void note_if_overrun(const Run& run) {
    const bool passes_a_limit = run.ending.past_a_limit() ||
                                run.ending.peak_bytes > limits_.memory_bytes ||
                                run.ending.cpu_seconds > limits_.cpu_seconds;
    if (passes_a_limit && run.cases.size() > kCasesWithinLimits && !run.cases.in_rows()) {
      outcome_.overruns.push_back({run.cases.size(), run.ending});
    }
  }

  [[nodiscard]] double expected_seconds(const Cases& cases) const {
    return job_->pace * static_cast<double>(cases.size());
  }

  /// The judge's time is for one case, so a run may take the sum of its cases', and much to spare.
  [[nodiscard]] Limits limits_for(const Cases& cases, double seconds) const {
    Limits limits = limits_;
    if (cases.size() > 1) limits.cpu_seconds += 5 * seconds;
    if (cases.size() > kCasesWithinLimits) limits.memory_bytes += std::uint64_t{1} << 30;
    return limits;
  }

  Run attempt(const Cases& cases, const Limits& limits) {
    if (!confirming_hang_) require_time();
    return runner_->run(cases, limits, stop_check(cases.size()));
  }

  void require_time() const {
    if (budget_->spent()) throw Stopped();
  }

  /// When the budget ends, a single case goes on. So does a run that is overdue, since it may be
  /// stuck on one case.
  [[nodiscard]] StopCheck stop_check(std::size_t cases) const {
    if (!job_->outlasts_budget) return [this] { return budget_->spent(); };
    if (cases == 1 || confirming_hang_) return [this] { return budget_->halted(); };
    const double overdue = budget_->seconds() + 3 * job_->pace * static_cast<double>(cases);
    return [this, overdue] {
      return budget_->halted() || (budget_->past_grace() && budget_->seconds() < overdue);
    };
  }

  const Job* job_;
  InputOrder order_;
  Runner* runner_;
  const Budget* budget_;
  Limits limits_ = runner_->limits();
  Outcome outcome_;
  int timeouts_ = 0;
  bool confirming_hang_ = false;  ///< The budget does not end its runs.
  bool was_late_ = false;
};

}  // namespace

Outcome do_job(const Job& job, const Problem& problem, Runner& runner, const Budget& budget) {
  return Worker(job, problem, runner, budget).work();
}

}  // namespace jugbase
