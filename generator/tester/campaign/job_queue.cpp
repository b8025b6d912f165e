#include "tester/campaign/job_queue.hpp"

#include <random>

namespace jugbase {
namespace {

/// The most cases in a long run. It is enough for all the inputs of `cola`. Where answers list
/// their moves it is lower, to keep within the limit on output.
std::size_t long_run_size(const Judge& judge) {
  return std::min<std::size_t>(judge.notation.moves ? 2000 : 5000, judge.most_cases);
}

/// The standard fixes this engine's numbers, but not what std::shuffle does with them.
void shuffle(std::vector<Input>& inputs) {
  std::mt19937_64 engine(3414);
  for (std::size_t left = inputs.size(); left > 1; --left) {
    std::swap(inputs[left - 1], inputs[engine() % left]);
  }
}

/// Each input twice in a row, and once more after all the others.
std::vector<Input> with_repeats(std::span<const Input> inputs) {
  std::vector<Input> cases;
  for (const Input& input : inputs) cases.insert(cases.end(), 2, input);
  cases.insert(cases.end(), inputs.begin(), inputs.end());
  return cases;
}

}  // namespace

JobQueue::JobQueue(const Plan& plan, const Traits& traits, const Obligation& obligation,
                   Schedule schedule)
    : plan_(&plan),
      obligation_(obligation),
      varies_hash_seed_(traits.takes_hash_seed),
      schedule_(std::move(schedule)),
      rows_(plan.task.problem, plan.limit) {
  if (obligation.obstacle.empty()) refill();
}

Job JobQueue::pop() {
  Job job = std::move(jobs_.front().job);
  jobs_.pop_front();
  if (jobs_.empty() && queued_ < obligation_.owed) refill();
  return job;
}

void JobQueue::refill() {
  const std::uint64_t left = obligation_.owed - queued_;
  const Judge& judge = plan_->task.judge;
  const auto add_next = [&](Job::Method method, std::uint64_t least) {
    const std::uint64_t size = std::min(std::clamp<std::uint64_t>(queued_ / 4, least, 32768), left);
    add(method, schedule_.take(size), size, size);
  };
  switch (obligation_.check) {
    case Check::alone: return add_next(Job::Method::alone, 64);
    case Check::plain_processes: return add_next(Job::Method::twice, 4);
    case Check::hard_inputs: {
      if (judge.framing == Framing::single) return add_next(Job::Method::alone, left);
      // Two inputs also run alone, since an earlier case may set the memory that a later one reads.
      const Cases inputs = schedule_.take(left);
      if (left > 1) add(Job::Method::alone, inputs.after(1).first(2), 0, left);
      return add(Job::Method::together, inputs, left, left);
    }
    case Check::given_run:
      return add(left > 1 ? Job::Method::together : Job::Method::alone, plan_->only, left, left);
    case Check::one_pass: return add_rows();
    case Check::long_runs: {
      const std::vector<Input> inputs = schedule_.take(std::min(long_run_size(judge), left));
      // Short runs go first. They find most of these faults at once, and cheaply if it is a hang.
      for (std::ptrdiff_t size = 2; queued_ == 0 && 2 * size <= std::ssize(inputs); size *= 16) {
        add_long_runs({inputs.begin(), inputs.begin() + size}, 0);
      }
      return add_long_runs(inputs, inputs.size());
    }
    case Check::left_out: return;
  }
}

/// The campaign orders jobs by cost, and this job is charged for `charged_inputs`. That can be more
/// than its credit, because several jobs may run the same inputs and only the last has the credit.
void JobQueue::add(Job::Method method, Cases cases, std::uint64_t credit,
                   std::uint64_t charged_inputs) {
  Setup setup{obligation_.build, plan_->hash_seed};
  if (varies_hash_seed_ && plan_->only.empty()) {
    // Each job gets a seed of its own, and each check has its own range of seeds.
    setup.hash_seed += 1000 * static_cast<unsigned>(obligation_.check) + jobs_made_++;
  }
  const double cost_after = static_cast<double>(queued_ + charged_inputs) * obligation_.cost();
  jobs_.push_back(
      {cost_after,
       {.method = method, .setup = setup, .cases = std::move(cases), .credit = credit}});
  queued_ += credit;
}

/// Runs the inputs ascending, descending, shuffled and with repeats. Only the last run has the
/// credit, so the inputs count as tried only once they have passed in every order.
void JobQueue::add_long_runs(std::vector<Input> inputs, std::uint64_t credit) {
  const std::size_t count = inputs.size();
  std::ranges::sort(inputs, InputOrder{&plan_->task.problem});
  add(Job::Method::together, inputs, 0, count);
  add(Job::Method::together, std::vector(inputs.rbegin(), inputs.rend()), 0, count);
  shuffle(inputs);
  add(Job::Method::together, inputs, 0, count);
  const std::size_t third = long_run_size(plan_->task.judge) / 3;
  for (std::span<const Input> left = inputs; !left.empty();) {
    const std::span part = left.first(std::min(third, left.size()));
    left = left.subspan(part.size());
    add(Job::Method::together, with_repeats(part), left.empty() ? credit : 0, count);
  }
}

void JobQueue::add_rows() {
  // Most wrong functions fail on small jugs, so those go first. Their targets stop at what both
  // jugs hold together, since larger ones tell little more.
  constexpr int kSmallJugs = 32;
  if (queued_ == 0 && plan_->limit > 2 * kSmallJugs) {
    InputStream small(plan_->task.problem, kSmallJugs);
    add(Job::Method::rows, take_rows(small, SIZE_MAX, 2 * kSmallJugs), 0, 0);
  }
  const std::uint64_t size = std::max<std::uint64_t>(queued_ / 4, 1 << 16);
  const Cases rows = take_rows(rows_, size / as_size(plan_->limit), plan_->limit);
  add(Job::Method::rows, rows, rows.size(), rows.size());
}

Cases take_rows(InputStream& stream, std::size_t count, int length) {
  std::vector<Input> rows;
  for (std::optional<Input> row; rows.size() < count && (row = stream.skip_row());) {
    rows.push_back(*row);
  }
  return {std::move(rows), as_size(length)};
}

}  // namespace jugbase
