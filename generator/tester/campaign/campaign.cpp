#include "tester/campaign/campaign.hpp"

#include <random>

namespace jugbase {
namespace {

/// A fresh process repeats this many of the first inputs, which are one of each hard kind.
constexpr std::size_t kRepeated = 6;
constexpr std::size_t kSlowestKept = 3;

/// Enough for all of `cola`. Plans of moves are fewer, to keep within the limit on output.
std::size_t long_run_size(const Judge& judge) { return judge.notation.moves ? 2000 : 5000; }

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
      crew_(plan, limits, make_runner, std::move(stop)) {}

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
  Schedule schedule(*problem_, plan_->limit);
  for (std::uint64_t skipped = 0; skipped < unbroken_; ++skipped) schedule.next();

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
      true);
  findings_.smallest_proven = !has_gap_ && (exhausted || findings_.smallest != known);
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
        for (const Result& result : haul.results) {
          if (!settled()) take(result, counted);
        }
        has_gap_ = has_gap_ || haul.cut_short;
        if (counted) progress_(haul.results.size());
        return !settled();
      },
      plan_->all);
}

void Campaign::take(const Result& result, bool counted) {
  findings_.checked += counted ? 1 : 0;
  unbroken_ += counted && !has_gap_ ? 1 : 0;
  if (plan_->recording && counted) {
    std::vector<Cell>& row = findings_.rows[problem_->layout.row_of(result.input)];
    row.resize(problem_->layout.width(result.input), failure_cell(Verdict::not_run));
    row[problem_->cell_of(result.input)] = result.cell;
  }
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
  new_fault_ = fails_alone() || together.fault->ruling.verdict == Verdict::not_run;
}

void Campaign::keep_if_smallest(std::shared_ptr<const Run> fault) {
  if (fails_alone() && !InputOrder{problem_}(fault->cases.back(), findings_.smallest->cases[0]))
    return;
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
