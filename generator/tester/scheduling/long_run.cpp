#include "tester/scheduling/long_run.hpp"

namespace jugbase {
namespace {

/// Where a judge states no count, its limits on memory and output hold for this many cases.
constexpr std::size_t kCasesWithinLimits = 128;

/// Whether a run exceeded a limit in a way that many harmless cases could add up to.
bool may_be_a_sum(const Run& run) {
  const std::size_t most_cases = run.ending.out_of_time() ? 1 : kCasesWithinLimits;
  return run.ending.past_a_limit() && run.cases.size() > most_cases;
}

}  // namespace

std::uint64_t spare_memory_bytes(std::size_t cases) {
  return cases > kCasesWithinLimits ? std::uint64_t{1} << 30 : 0;
}

void LongRun::judge() {
  const Cases& cases = job_->cases;
  Usage usage;
  if (std::optional<Run> fault = fault_in(cases, expected_seconds(cases), usage)) {
    outcome_->fault = std::make_shared<const Run>(std::move(*fault));
  } else {
    outcome_->tried = cases.size();
  }
}

std::vector<Result> LongRun::answer_rows(const Cases& rows) {
  if (budget_->spent()) throw Stopped();
  return runner_->answer_rows(rows, limits_for(rows, expected_seconds(rows)), stop_check(rows));
}

/// Runs `cases` in one process, in which they should take about `seconds`. If they pass, it adds
/// what they took to `usage`.
std::optional<Run> LongRun::fault_in(const Cases& cases, double seconds, Usage& usage) {
  const Limits limits = limits_for(cases, seconds);
  const double start = budget_->seconds();
  const Run run = attempt(cases, limits);
  const bool is_whole_job = cases.size() == job_->cases.size();
  if (is_whole_job && cases.in_rows() && run.failed()) outcome_->tried = run.answered;
  // Most cases of a function run only in rows, so rows must show that no single case is too slow.
  const bool may_hide_a_slow_case =
      cases.in_rows() && run.ending.cpu_seconds > case_limits_.cpu_seconds;
  const bool is_within_memory = run.ending.peak_bytes <= case_limits_.memory_bytes;
  if (!run.failed() && is_within_memory && !may_hide_a_slow_case) {
    usage.seconds += std::max(budget_->seconds() - start, run.ending.cpu_seconds);
    usage.memory_bytes += run.ending.peak_bytes;
    usage.output_bytes += run.output.size() + run.errors.size();
    note_if_overrun(run);
    if (is_whole_job) outcome_->output = run.output;
    return std::nullopt;
  }

  // Once the budget is spent, only the first timeout gets the extra time to be confirmed.
  const bool is_late_timeout = run.ending.out_of_time() && budget_->spent();
  confirming_hang_ = is_late_timeout ? !had_late_timeout_ : run.ending.out_of_time();
  if (is_late_timeout) had_late_timeout_ = true;
  if (std::optional<Run> alone = fault_in_unfinished_row(run)) return alone;
  if (run.failed() && !may_be_a_sum(run)) return run;

  // The halves show whether the cases are right, and whether short runs keep within the limits.
  Usage halves;
  for (const Cases& half : {cases.first(cases.size() / 2), cases.after(cases.size() / 2)}) {
    if (std::optional<Run> fault = fault_in(half, seconds / 2, halves)) return fault;
  }
  confirming_hang_ = false;
  if (run.failed() && !halves_explain(run, limits, halves)) return run;
  // The whole run had too little time. It must still show that it ends.
  if (run.ending.out_of_time()) return fault_in(cases, 2 * halves.seconds, usage);
  note_if_overrun(run);
  usage.seconds += halves.seconds;
  usage.memory_bytes += halves.memory_bytes;
  usage.output_bytes += halves.output_bytes;
  return std::nullopt;
}

/// A short cut for a process that ended in the middle of a row. Given as a list, the row is
/// answered case by case, which shows the case that the process ends on.
std::optional<Run> LongRun::fault_in_unfinished_row(const Run& run) {
  if (!run.cases.in_rows() || !run.failed() || run.culprit) return std::nullopt;
  const Cases row = run.cases.after(run.answered).first(run.cases.row_length()).list();
  if (row.empty()) return std::nullopt;
  Limits brief = limits_for(row, expected_seconds(row));
  brief.cpu_seconds -= case_limits_.cpu_seconds * 7 / 8;
  const Cases suspect = row.after(attempt(row, brief).answered).first(1);
  if (suspect.empty()) return std::nullopt;
  Run alone = attempt(suspect, case_limits_);
  return alone.failed() ? std::optional(std::move(alone)) : std::nullopt;
}

/// Whether the halves of `run` take enough to explain why it exceeded the `given` limits. The whole
/// may take four times their sum, since state that a program keeps can make later cases dearer.
bool LongRun::halves_explain(const Run& run, const Limits& given, const Usage& halves) const {
  if (run.ending.out_of_time()) {
    return given.cpu_seconds < case_limits_.cpu_seconds / 2 + 4 * halves.seconds;
  }
  if (run.ending.kind == Ending::Kind::memory) {
    return given.memory_bytes < case_limits_.memory_bytes + 4 * halves.memory_bytes;
  }
  return run.ending.kind != Ending::Kind::output || kMaxOutputBytes < 4 * halves.output_bytes;
}

void LongRun::note_if_overrun(const Run& run) {
  const bool exceeds_a_limit = run.ending.past_a_limit() ||
                               run.ending.peak_bytes > case_limits_.memory_bytes ||
                               run.ending.cpu_seconds > case_limits_.cpu_seconds;
  if (exceeds_a_limit && run.cases.size() > kCasesWithinLimits && !run.cases.in_rows()) {
    outcome_->overruns.push_back({run.cases.size(), run.ending});
  }
}

double LongRun::expected_seconds(const Cases& cases) const {
  return job_->seconds_per_case * static_cast<double>(cases.size());
}

/// A run of several cases gets the judge's time for one, plus five times the expected `seconds`.
Limits LongRun::limits_for(const Cases& cases, double seconds) const {
  Limits limits = case_limits_;
  if (cases.size() > 1) limits.cpu_seconds += 5 * seconds;
  limits.memory_bytes += spare_memory_bytes(cases.size());
  return limits;
}

Run LongRun::attempt(const Cases& cases, const Limits& limits) {
  if (budget_->spent() && !confirming_hang_) throw Stopped();
  return runner_->run(cases, limits, stop_check(cases));
}

/// A long run stops at the end of the budget's grace. But if it is overdue by then, it may be stuck
/// on one case, so it goes on as a single case would.
StopCheck LongRun::stop_check(const Cases& cases) const {
  if (!job_->outlasts_budget || cases.size() == 1 || confirming_hang_) {
    return job_->stop_check(*budget_);
  }
  const double overdue_at = budget_->seconds() + 3 * expected_seconds(cases);
  return [this, overdue_at] {
    return budget_->halted() || (budget_->past_grace() && budget_->seconds() < overdue_at);
  };
}

}  // namespace jugbase
