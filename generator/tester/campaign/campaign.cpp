#include "tester/campaign/campaign.hpp"

#include <cmath>
#include <random>

#include "support/stopwatch.hpp"
#include "tester/inputs/probes.hpp"

namespace jugbase {
namespace {

/// A fresh process repeats this many of the first inputs, which are one of each hard kind.
constexpr std::size_t kRepeated = 6;
constexpr std::size_t kSlowestKept = 3;

/// Enough for all of `cola`. Plans of moves are fewer, to keep within the limit on output.
std::size_t long_run_size(const Judge& judge) {
  const std::size_t usual = judge.notation.moves ? 2000 : 5000;
  return judge.framing == Framing::single ? usual : std::min(usual, judge.most_cases);
}

std::vector<Input> take_inputs(Schedule& schedule, std::uint64_t count) {
  std::vector<Input> inputs;
  for (std::optional<Input> input; inputs.size() < count && (input = schedule.next());) {
    inputs.push_back(*input);
  }
  return inputs;
}

/// Ascending, descending and shuffled. The standard fixes this engine, but not std::shuffle.
void add_long_runs(const Problem& problem, std::vector<Input> inputs, std::deque<Job>& jobs) {
  if (inputs.size() < 2) return;
  std::ranges::sort(inputs, InputOrder{&problem});
  jobs.push_back({inputs, Job::Kind::together});
  jobs.push_back({{inputs.rbegin(), inputs.rend()}, Job::Kind::together});
  std::mt19937_64 engine(3414);
  for (std::size_t left = inputs.size(); left > 1; --left) {
    std::swap(inputs[left - 1], inputs[engine() % left]);
  }
  jobs.push_back({std::move(inputs), Job::Kind::together});
}

/// The first of `jobs`, or as much of it as one thread should take.
std::optional<Job> take_job(std::deque<Job>& jobs, std::size_t size) {
  if (jobs.empty()) return std::nullopt;
  Job& first = jobs.front();
  if (first.kind == Job::Kind::twice) size = 1;
  if (first.kind <= Job::Kind::twice && first.inputs.size() > size) {
    const auto end = first.inputs.begin() + static_cast<std::ptrdiff_t>(size);
    Job part{{first.inputs.begin(), end}, first.kind};
    first.inputs.erase(first.inputs.begin(), end);
    return part;
  }
  Job whole = std::move(first);
  jobs.pop_front();
  return whole;
}

}  // namespace

Campaign::Campaign(const Plan& plan, const Limits& limits, const RunnerMaker& make_runner,
                   StopCheck stop, CampaignProgress progress)
    : plan_(&plan),
      problem_(&plan.task.problem),
      progress_(std::move(progress)),
      crew_(plan, limits, make_runner, std::move(stop)) {
  if (plan.recording) findings_.recording = std::make_shared<Recording>(*problem_, plan.limit);
}

void Campaign::search(std::uint64_t count) {
  const Judge& judge = plan_->task.judge;
  const bool has_long_runs = judge.framing != Framing::single && !plan_->recording;
  Schedule schedule(*problem_, plan_->limit);
  std::vector<Input> batch =
      take_inputs(schedule, std::min<std::uint64_t>(count, long_run_size(judge)));
  count -= batch.size();

  // The hard inputs find most faults at once, and show how long a case takes.
  const auto part = [&](std::size_t from, std::size_t to) {
    return std::vector(batch.data() + std::min(from, batch.size()),
                       batch.data() + std::min(to, batch.size()));
  };
  const std::size_t hard =
      std::max(kRepeated, has_long_runs ? std::min(schedule.hard_count(), kCasesWithinLimits) : 0);
  try_jobs({{part(0, kRepeated), Job::Kind::twice}, {part(kRepeated, hard)}}, true);
  if (settled()) return;

  std::deque<Job> jobs;
  const auto add = [&](std::vector<Input> alone) {
    if (has_long_runs && !findings_.smallest) add_long_runs(*problem_, batch, jobs);
    if (!alone.empty()) jobs.push_back({std::move(alone)});
  };
  add(part(hard, batch.size()));
  run_jobs(
      [&] {
        if (jobs.empty() && (!findings_.smallest || plan_->all)) {
          batch = take_inputs(schedule, std::min<std::uint64_t>(count, long_run_size(judge)));
          count -= batch.size();
          add(batch);
        }
        return take_job(jobs, crew_.job_size());
      },
      true);
}

void Campaign::pass_in_bulk() {
  if (findings_.smallest && !plan_->all) {
    if (!fails_alone() || findings_.timeouts >= kMaxTimeouts) return;
    shrink(0);
  }
  const std::shared_ptr<const Run> known = plan_->all ? nullptr : findings_.smallest;
  const std::uint64_t sampled = std::exchange(findings_.checked, 0);
  findings_.failures = unbroken_ = 0;
  has_gap_ = false;
  in_bulk_ = true;
  InputStream rows(*problem_, plan_->limit);
  bool exhausted = false;
  run_jobs(
      [&]() -> std::optional<Job> {
        Job job{{}, Job::Kind::rows};
        while (!exhausted && job.inputs.size() * as_size(plan_->limit) < crew_.bulk_size()) {
          const std::optional<Input> row = rows.skip_row();
          exhausted = !row || (known && InputOrder{problem_}(known->cases[0], *row));
          if (!exhausted) {
            job.inputs.push_back(
                problem_->with_target(*row, as_size(plan_->limit - 1), plan_->limit));
          }
        }
        return job.inputs.empty() ? std::nullopt : std::optional(std::move(job));
      },
      true);
  findings_.smallest_proven = fails_alone() && !has_gap_ && (exhausted || findings_.failures > 0);
  if (findings_.checked == 0) findings_.checked = sampled;
}

void Campaign::try_run(const std::vector<Input>& cases) {
  if (cases.size() == 1) return try_jobs({{cases, Job::Kind::twice}}, !plan_->only.empty());
  // Alone, the cases only show how long they take.
  const std::size_t step = cases.size() / kCasesWithinLimits + 1;
  std::deque<Job> sample(1);
  for (std::size_t at = 0; at < cases.size(); at += step) sample[0].inputs.push_back(cases[at]);
  crew_.run([&] { return take_job(sample, crew_.job_size()); },
            [&](const Haul& haul) {
              for (const Result& result : haul.results) total_seconds_ += result.seconds;
              timed_ += haul.results.size();
              return std::ranges::none_of(haul.results, &Result::failed);
            });
  has_gap_ = false;
  try_jobs({{cases, Job::Kind::as_given}}, false);
  if (!plan_->only.empty() && !has_gap_ && !crew_.out_of_time()) {
    findings_.checked = findings_.smallest ? findings_.smallest->cases.size() : cases.size();
  }
}

void Campaign::minimize(std::uint64_t count) {
  if (!findings_.smallest || findings_.timeouts >= kMaxTimeouts) return;
  Schedule schedule = rest_of_schedule();
  if (fails_alone() && unbroken_ < plan_->total()) shrink(count);

  const InputOrder order{problem_};
  const std::shared_ptr<const Run> known = findings_.smallest;
  bool exhausted = false;
  has_gap_ = false;
  run_jobs(
      [&]() -> std::optional<Job> {
        Job job;
        for (; !exhausted && count > 0 && job.inputs.size() < crew_.job_size(); --count) {
          const std::optional<Input> input = schedule.next_smallest();
          exhausted = !input || !order(*input, known->cases.back());
          if (!exhausted) job.inputs.push_back(*input);
        }
        return job.inputs.empty() ? std::nullopt : std::optional(std::move(job));
      },
      !plan_->count);
  findings_.smallest_proven = !has_gap_ && (exhausted || findings_.smallest != known);
}

// A sample at a lower limit finds an array that is too small, and bisection finds where. Each round
// takes a larger sample, for as long as the sweep would take much longer.
void Campaign::shrink(std::uint64_t most) {
  const auto capacity = [this] { return problem_->largest_capacity(findings_.smallest->cases[0]); };
  const auto sweep_is_long = [&](std::uint64_t size) {
    return problem_->layout.input_count(as_size(capacity())) > 16 * size && !crew_.out_of_time();
  };
  for (std::uint64_t size = 128;
       size <= std::clamp<std::uint64_t>(most, 128, 8192) && sweep_is_long(size); size *= 4) {
    for (int passing = 2; sweep_is_long(size) && capacity() > passing + 1;) {
      const int limit = std::max(static_cast<int>(std::sqrt(passing * capacity())), passing + 1);
      Schedule schedule(*problem_, limit);
      if (!finds_smaller(take_inputs(schedule, size))) passing = limit;
    }
    for (bool found = true; found && sweep_is_long(size);) {
      found = finds_smaller(smaller_neighbours(*problem_, findings_.smallest->cases[0]));
    }
  }
}

bool Campaign::finds_smaller(std::vector<Input> inputs) {
  const std::shared_ptr<const Run> known = findings_.smallest;
  std::erase_if(inputs,
                [&](const Input& input) { return !InputOrder{problem_}(input, known->cases[0]); });
  try_jobs({{std::move(inputs)}}, false);
  return findings_.smallest != known;
}

Schedule Campaign::rest_of_schedule() const {
  Schedule schedule(*problem_, plan_->limit);
  for (std::uint64_t skipped = 0; skipped < unbroken_; ++skipped) schedule.next();
  return schedule;
}

int Campaign::covered_limit() const {
  if (in_bulk_) return static_cast<int>(std::sqrt(static_cast<double>(unbroken_) / plan_->limit));
  const std::optional<Input> untried =
      unbroken_ < plan_->total() ? rest_of_schedule().next_smallest() : std::nullopt;
  return untried ? problem_->largest_capacity(*untried) - 1 : plan_->limit;
}

std::optional<double> Campaign::pace(double seconds, bool in_bulk) {
  const Judge& judge = plan_->task.judge;
  Schedule schedule(*problem_, std::max(plan_->limit, judge.limit));
  take_inputs(schedule, schedule.hard_count());
  std::optional<double> pace;
  for (std::uint64_t size = 2 * as_size(plan_->threads);; size *= 2) {
    std::deque<Job> jobs{
        {take_inputs(schedule, size), in_bulk ? Job::Kind::rows : Job::Kind::alone}};
    std::uint64_t wanted = 0;
    for (const Input& input : jobs[0].inputs) wanted += in_bulk ? problem_->cell_of(input) + 1 : 1;
    const Stopwatch stopwatch;
    std::uint64_t passed = 0;
    crew_.run(
        [&] {
          return take_job(jobs, std::min(in_bulk ? SIZE_MAX : crew_.job_size(),
                                         size / as_size(plan_->threads)));
        },
        [&](const Haul& haul) {
          const bool right = std::ranges::none_of(haul.results, &Result::failed);
          passed += right ? haul.passed + haul.results.size() : 0;
          return right;
        });
    if (passed < std::max(wanted, size)) return pace;
    // Three long runs cost between nothing and three times as much again.
    pace = stopwatch.seconds() / static_cast<double>(passed) *
           (judge.framing == Framing::single || in_bulk ? 1 : 2);
    if (stopwatch.seconds() > seconds && size > 16) return pace;
  }
}

void Campaign::time_the_slowest() {
  Job job{.inputs = {}, .kind = Job::Kind::twice};
  for (const auto& [seconds, input] : slowest_) job.inputs.push_back(input);
  try_jobs({job}, false);
}

void Campaign::try_jobs(std::deque<Job> jobs, bool counted) {
  std::erase_if(jobs, [](const Job& job) { return job.inputs.empty(); });
  run_jobs([&] { return take_job(jobs, crew_.job_size()); }, counted);
}

/// Runs jobs until there are none, one settles the matter, or time is up.
void Campaign::run_jobs(const std::function<std::optional<Job>()>& next, bool counted) {
  new_fault_ = false;
  crew_.expect(total_seconds_ / static_cast<double>(std::max<std::uint64_t>(timed_, 1)));
  crew_.run(
      next,
      [&](const Haul& haul) {
        take(haul.together);
        findings_.checked += haul.passed;
        unbroken_ += has_gap_ ? 0 : haul.passed;
        for (const Result& result : haul.results) {
          if (!settled()) take(result, counted);
        }
        has_gap_ = has_gap_ || haul.cut_short;
        if (counted) progress_(haul.passed + haul.results.size());
        return !settled();
      },
      plan_->all);
}

void Campaign::take(const Result& result, bool counted) {
  findings_.checked += counted ? 1 : 0;
  unbroken_ += counted && !has_gap_ ? 1 : 0;
  if (findings_.recording && counted) findings_.recording->keep(result.input, result.answer);
  if (result.failed()) {
    findings_.failures += counted ? 1 : 0;
    findings_.timeouts += result.verdict == Verdict::time_limit ? 1 : 0;
    new_fault_ = true;
    if (result.run) keep_if_smallest(result.run);
    return;
  }
  total_seconds_ += result.seconds;
  ++timed_;
  if (result.oddly_spaced && !findings_.oddly_spaced) findings_.oddly_spaced = result.input;
  if (result.run) {
    findings_.slowest_seconds = std::max(findings_.slowest_seconds, result.run->ending.cpu_seconds);
    findings_.peak_bytes = std::max(findings_.peak_bytes, result.run->ending.peak_bytes);
  } else if (slowest_.size() < kSlowestKept || result.seconds > slowest_.begin()->first) {
    slowest_.emplace(result.seconds, result.input);
    if (slowest_.size() > kSlowestKept) slowest_.erase(slowest_.begin());
  }
}

void Campaign::take(const LongRuns::Findings& together) {
  constexpr std::size_t kExcessesKept = 64;
  if (findings_.excesses.size() < kExcessesKept) {
    std::ranges::copy(together.excesses, std::back_inserter(findings_.excesses));
  }
  if (!together.fault || findings_.smallest) return;
  findings_.narrowed = together.narrowed;
  keep_if_smallest(std::make_shared<const Run>(*together.fault));
  // The inputs of that run are still to run alone, and a fault that shows so is the clearer one.
  new_fault_ = fails_alone() || in_bulk_ || together.fault->ruling.verdict == Verdict::not_run;
}

void Campaign::keep_if_smallest(std::shared_ptr<const Run> fault) {
  if (fails_alone() && !InputOrder{problem_}(fault->cases.back(), findings_.smallest->cases[0])) {
    return;
  }
  findings_.smallest = std::move(fault);
  if (fails_alone()) findings_.narrowed = true;
}

bool Campaign::settled() const {
  return (new_fault_ && !plan_->all) || findings_.timeouts >= kMaxTimeouts;
}

bool Campaign::fails_alone() const {
  return findings_.smallest && findings_.smallest->cases.size() == 1;
}

}  // namespace jugbase
