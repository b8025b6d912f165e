#include "tester/campaign/long_run.hpp"

#include "puzzle/input_order.hpp"
#include "tester/sandbox/sandbox.hpp"

namespace jugbase {

LongRuns::Findings LongRuns::examine(std::span<const Input> cases, bool narrow) {
  found_ = {};
  try {
    try_run(cases);
    if (!found_.fault || found_.fault->ruling.verdict == Verdict::not_run) return std::move(found_);
    drop_later_cases();
    if (narrow && !adopt({{found_.fault->cases.back()}})) {
      drop_earlier_cases();
      try_smallest_pairs();
    }
    found_.narrowed = true;
  } catch (const Stopped&) {
    if (!found_.fault) throw;
  }
  return std::move(found_);
}

// The judge's time is for one case, so a run may take the sum of its cases' times, and much to
// spare.
Limits LongRuns::limits_for(std::size_t cases) const {
  Limits limits = limits_;
  if (cases > 1) limits.cpu_seconds += 5 * static_cast<double>(cases) * seconds_a_case_;
  if (cases > kCasesWithinLimits) limits.memory_bytes += std::uint64_t{1} << 30;
  return limits;
}

void LongRuns::try_run(std::span<const Input> cases) {
  Run run = attempt(cases);
  const bool is_long = cases.size() > kCasesWithinLimits;
  if (run.ending.out_of_time() && cases.size() > 1) {
    found_.fault = case_that_hangs(cases);
  } else if (run.failed() && !(is_long && run.ending.past_a_limit())) {
    found_.fault = run;
  }
  if (found_.fault) return;

  const bool outgrown = run.ending.past_a_limit() || run.ending.peak_bytes > limits_.memory_bytes;
  if (is_long && (outgrown || run.ending.cpu_seconds > limits_.cpu_seconds)) {
    found_.excesses.push_back({cases.size(), run.ending, limits_for(cases.size())});
  }
  // Halves show whether the cases are right, and whether a short run keeps within the limits.
  if (outgrown) try_run(cases.first(cases.size() / 2));
  if (outgrown && !found_.fault) try_run(cases.subspan(cases.size() / 2));
}

/// A run of `cases` is out of time. Is one case to blame, or is it the sum of slow ones?
std::optional<Run> LongRuns::case_that_hangs(std::span<const Input> cases) {
  std::size_t in_time = 0;
  double seconds = 0;
  for (std::size_t late = cases.size(); late - in_time > 1;) {
    const std::size_t middle = (in_time + late) / 2;
    const Run run = attempt(cases.first(middle));
    (run.ending.out_of_time() ? late : in_time) = middle;
    if (!run.ending.out_of_time()) seconds = run.ending.cpu_seconds;
  }
  Limits ample = limits_for(in_time + 1);
  ample.cpu_seconds = limits_.cpu_seconds + 2 * seconds;
  Run run = runner_->run(cases.first(in_time + 1), ample);
  if (!run.ending.out_of_time()) return std::nullopt;
  run.culprit = in_time;
  return run;
}

/// Makes a run of `cases` the fault, if it fails.
bool LongRuns::adopt(std::span<const Input> cases) {
  Run run = attempt(cases);
  // Passing a limit stands only for a fault of the same kind, since it may be just a sum.
  const bool only_adds_up = run.ending.past_a_limit() && cases.size() > 1 &&
                            run.ruling.verdict != found_.fault->ruling.verdict;
  if (!run.failed() || only_adds_up || run.ruling.verdict == Verdict::not_run) return false;
  found_.fault = std::move(run);
  return true;
}

void LongRuns::drop_later_cases() {
  const std::vector<Input> cases = found_.fault->cases;
  const std::span all(cases);
  std::size_t passing = 0;
  if (const std::optional<std::size_t> culprit = found_.fault->culprit) {
    const bool readable = found_.fault->ruling.verdict != Verdict::bad_format;
    if (readable && (*culprit + 1 == all.size() || adopt(all.first(*culprit + 1)))) return;
  }
  for (std::size_t failing = all.size(); failing - passing > 1;) {
    const std::size_t middle = (passing + failing) / 2;
    (adopt(all.first(middle)) ? failing : passing) = middle;
  }
}

// Tries to leave out ever smaller pieces. Where a fault needs hundreds of cases, few can go, and
// proving so for each would take long.
void LongRuns::drop_earlier_cases() {
  constexpr int kMostFailures = 64;
  int failures = 0;
  for (std::size_t piece = found_.fault->cases.size() / 2; piece > 0; piece /= 2) {
    for (std::size_t start = 0; start + piece < found_.fault->cases.size();) {
      std::vector<Input> cases = found_.fault->cases;
      const auto first = cases.begin() + static_cast<std::ptrdiff_t>(start);
      cases.erase(first, first + static_cast<std::ptrdiff_t>(piece));
      if (adopt(cases)) {
        if (found_.fault->culprit != cases.size() - 1) drop_later_cases();
      } else if (++failures < kMostFailures) {
        start += piece;
      } else {
        return;
      }
    }
  }
}

void LongRuns::try_smallest_pairs() {
  constexpr std::size_t kInputs = 10;
  const Input culprit = found_.fault->cases.back();
  const bool is_pair = found_.fault->cases.size() == 2;
  if (found_.fault->cases.size() == 1) return;
  std::vector<Input> smallest;
  InputStream inputs(task_.problem, task_.judge.limit);
  while (smallest.size() < kInputs) smallest.push_back(inputs.next().value());
  for (const Input& last : smallest) {
    if (is_pair && InputOrder{&task_.problem}(culprit, last)) return;
    for (const Input& first : smallest) {
      if (adopt({{first, last}})) return drop_later_cases();
    }
  }
}

}  // namespace jugbase
