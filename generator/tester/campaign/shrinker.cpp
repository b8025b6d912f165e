#include "tester/campaign/shrinker.hpp"

#include <cmath>
#include <set>

#include "tester/campaign/job_queue.hpp"
#include "tester/inputs/test_groups.hpp"

namespace jugbase {
namespace {

/// Thrown when a plain process has contradicted the driver, whose passes then prove nothing.
struct DriverDropped {};

/// The legal inputs that come from lowering some numbers of `input` by the same power of two,
/// smallest first.
std::vector<Input> smaller_neighbours(const Problem& problem, const Input& input) {
  const std::size_t fields = problem.layout.fields.size();
  std::set<Input, InputOrder> found(InputOrder{&problem});
  for (unsigned chosen = 1; chosen < 1U << fields; ++chosen) {
    for (int step = 1; step < std::ranges::max(input); step *= 2) {
      Input lower = input;
      for (std::size_t field = 0; field < fields; ++field) {
        if (((chosen >> field) & 1) != 0) lower[field] -= step;
      }
      const bool in_range =
          !problem.has_target() ||
          lower[fields - 1] <= problem.last_value(fields - 1, lower, problem.least_limit(input));
      if (in_range && problem.violated_rule(lower).empty()) found.insert(lower);
    }
  }
  return {found.begin(), found.end()};
}

class Shrinker {
 public:
  Shrinker(SharedRun fault, const Obligation& widest, const Schedule& schedule,
           Scheduler& scheduler, const FaultListener& listener)
      : widest_(&widest),
        schedule_(&schedule),
        scheduler_(&scheduler),
        listener_(&listener),
        setup_(fault->setup),
        best_{.fault = std::move(fault), .tried = widest.tried} {}

  Shrunk run() && try {
    const bool was_alone = best_.fault->cases.size() == 1;
    if (plan_->only.empty()) {
      narrow(best_.fault);
    } else {
      drop_later_cases(best_.fault);
    }
    best_.narrowed = true;
    if (!plan_->only.empty() || best_.fault->cases.size() > 1) return best_;
    try {
      // The search below trusts the driver, so first check that the driver sees this fault too.
      if (!was_alone && !sweeps_rows_) run_until_fault(best_.fault->cases, Job::Method::twice);
      find_smallest_input();
    } catch (const DriverDropped&) {
      if (!sweeps_rows_) best_.tried = 0;
      find_smallest_input();
    }
    return best_;
  } catch (const Stopped&) {
    return best_;
  }

 private:
  // Shortening a run of many cases.

  void narrow(SharedRun& fault) {
    if (fault->cases.size() == 1) return;
    if (fault->culprit && replace_if_fails(fault, fault->cases.after(*fault->culprit).first(1))) {
      return;
    }
    drop_later_cases(fault);
    for (std::size_t kept = 1; kept < fault->cases.size(); kept *= 2) {
      if (replace_if_fails(fault, fault->cases.after(fault->cases.size() - kept))) {
        drop_later_cases(fault);
      }
    }
    // Cases can be taken from the middle of a list, but not of rows.
    if (fault->cases.in_rows() && fault->cases.size() <= kMostListedCases) {
      replace_if_fails(fault, fault->cases.list());
    }
    if (!fault->cases.in_rows()) drop_earlier_cases(fault);
    if (fault->cases.size() > 1) try_smallest_pairs(fault);
  }

  /// Cuts the run off after the case that fails. Unless the output shows which that is, it bisects.
  void drop_later_cases(SharedRun& fault) {
    if (fault->culprit && fault->ruling.verdict != Verdict::bad_format) {
      const std::size_t needed = *fault->culprit + 1;
      if (needed == fault->cases.size() || replace_if_fails(fault, fault->cases.first(needed))) {
        return;
      }
    }
    if (!replace_if_fails(fault, fault->cases.first(fault->cases.size() - 1))) return;
    for (std::size_t passing = 0; passing + 1 < fault->cases.size();) {
      const std::size_t middle = (passing + fault->cases.size()) / 2;
      if (!replace_if_fails(fault, fault->cases.first(middle))) passing = middle;
    }
  }

  /// Tries to leave out ever smaller pieces. Where a fault needs hundreds of cases, few can go, and
  /// proving so for each would take long.
  void drop_earlier_cases(SharedRun& fault) {
    int failed_tries_left = 64;
    for (std::size_t piece = fault->cases.size() / 2; piece > 0; piece /= 2) {
      for (std::size_t start = 0; start + piece < fault->cases.size() && failed_tries_left > 0;) {
        std::vector<Input> cases = fault->cases.list();
        const auto first = cases.begin() + static_cast<std::ptrdiff_t>(start);
        cases.erase(first, first + static_cast<std::ptrdiff_t>(piece));
        if (replace_if_fails(fault, std::move(cases))) {
          drop_later_cases(fault);
        } else {
          start += piece;
          --failed_tries_left;
        }
      }
    }
  }

  /// A fault that needs an earlier case often needs no particular one, so two small inputs may do.
  void try_smallest_pairs(SharedRun& fault) {
    const std::size_t count = setup_.build == BuildKind::memcheck ? 2 : 10;
    const std::vector<Input> smallest =
        smallest_inputs(plan_->task.problem, plan_->task.judge.limit, count);
    for (const Input& last : smallest) {
      if (fault->cases.size() == 2 && order_(fault->cases.back(), last)) return;
      for (const Input& first : smallest) {
        if (replace_if_fails(fault, {{first, last}})) return drop_later_cases(fault);
      }
    }
  }

  /// Runs `cases` in one process. If that fails, it replaces `fault` and returns true.
  bool replace_if_fails(SharedRun& fault, const Cases& cases) {
    const SharedRun found = run_until_fault(cases, Job::Method::together);
    if (!found) return false;
    fault = found;
    // sweep_rows() also narrows runs that may turn out no better than the best.
    if (&fault == &best_.fault) (*listener_)(*found);
    return true;
  }

  // Finding the smallest input that fails alone.

  void find_smallest_input() {
    // Memcheck is too slow for more than the smallest few inputs.
    const std::uint64_t most =
        setup_.build == BuildKind::memcheck ? 8 : std::max(widest_->owed, Schedule::kSample);
    if (best_.tried < plan_->total()) sample_lower_limits(most);
    if (sweeps_rows_) {
      if (sweep_rows()) return;
      sweeps_rows_ = false;
      best_.tried = 0;
    }
    sweep_inputs(most);
  }

  /// Bisects on the limit, with a sample of the inputs at each, which soon finds where an array
  /// overflows. Each round takes a larger sample, as long as a sweep would take much longer.
  void sample_lower_limits(std::uint64_t most) {
    const Problem& problem = plan_->task.problem;
    const auto capacity = [&] { return problem.largest_capacity(best_.fault->cases[0]); };
    const auto sweep_is_long = [&](std::uint64_t size) {
      const auto inputs = static_cast<double>(problem.layout.input_count(as_size(capacity())));
      const double left = inputs - (sweeps_rows_ ? static_cast<double>(best_.tried) : 0);
      return left * (sweeps_rows_ ? widest_->cost() : 1) > 16 * static_cast<double>(size);
    };
    for (std::uint64_t size = 128; size <= std::min<std::uint64_t>(most, 8192); size *= 4) {
      for (int passing = 2; sweep_is_long(size) && capacity() > passing + 1;) {
        const int limit = std::max(static_cast<int>(std::sqrt(passing * capacity())), passing + 1);
        if (!try_smaller(Schedule(problem, limit).take(size))) passing = limit;
      }
      for (bool found = true; found && sweep_is_long(size);) {
        found = try_smaller(smaller_neighbours(problem, best_.fault->cases[0]));
      }
    }
  }

  /// Runs those of `inputs` that are smaller than the fault, and returns whether one failed.
  bool try_smaller(std::vector<Input> inputs) {
    const SharedRun known = best_.fault;
    std::erase_if(inputs, [&](const Input& input) { return !order_(input, known->cases[0]); });
    run_until_fault(std::move(inputs), Job::Method::alone);
    return best_.fault != known;
  }

  /// Tries at most `most` smaller inputs, smallest first.
  void sweep_inputs(std::uint64_t most) {
    Schedule untried = *schedule_;
    untried.skip(best_.tried);
    const Input known = best_.fault->cases[0];
    bool reached = false;
    const auto next = [&] {
      std::vector<Input> inputs;
      for (; !reached && most > 0 && inputs.size() < 4096; --most) {
        const std::optional<Input> input = untried.next_smallest();
        reached = !input || !order_(*input, known);
        if (!reached) inputs.push_back(*input);
      }
      return Job{Job::Method::alone, setup_, std::move(inputs)};
    };
    const bool found = run_until_fault(next, true) != nullptr;
    best_.is_smallest = found || reached;
  }

  /// Goes on with a function's one pass, up to the fault. Returns false if the fault does not
  /// show there, since it needs a fresh start; the pass then proves nothing about smaller inputs.
  bool sweep_rows() {
    const Input known = best_.fault->cases[0];
    const std::size_t length = as_size(plan_->limit);
    InputStream stream(plan_->task.problem, plan_->limit);
    const Cases rows = take_rows(stream, SIZE_MAX, plan_->limit);
    // Find the position of the fault in the pass, first by rows and then by cases.
    std::size_t end = 0;
    while (end < rows.size() && order_(rows[end + length - 1], known)) end += length;
    while (end < rows.size() && order_(rows[end], known)) ++end;
    best_.tried = std::min<std::uint64_t>(best_.tried, end) / length * length;
    const Job sweep{Job::Method::rows, setup_, rows.first(end + 1).after(best_.tried)};
    SharedRun found = run_until_fault(Scheduler::only(sweep), true);
    if (!found) return false;
    narrow(found);
    keep_if_smaller(found);
    best_.is_smallest = found->cases.size() == 1 && found->cases[0] == best_.fault->cases[0];
    return true;
  }

  void keep_if_smaller(const SharedRun& found) {
    if (found->cases.size() > 1 || !order_(found->cases[0], best_.fault->cases[0])) return;
    best_.fault = found;
    (*listener_)(*found);
  }

  // Running.

  SharedRun run_until_fault(Cases cases, Job::Method method) {
    return run_until_fault(Scheduler::only({method, setup_, std::move(cases)}), false);
  }

  /// The fault of the first job that has one. An input that fails alone is kept if it is smaller.
  /// A sweep adds to the inputs tried. Throws Stopped unless every case before the fault has run.
  SharedRun run_until_fault(const Scheduler::NextJob& next, bool is_sweep) {
    SharedRun found;
    bool disputed = false;
    const bool unbroken = scheduler_->run(next, [&](const Job& job, const Outcome& outcome) {
      if (is_sweep) best_.tried += outcome.tried;
      found = outcome.fault;
      disputed = outcome.dispute != nullptr;
      const bool shows_fault = found && found->ruling.verdict != Verdict::not_run;
      if (shows_fault && job.method == Job::Method::alone) keep_if_smaller(found);
      return !found && !disputed;
    });
    if (disputed) throw DriverDropped();
    // A checked build may end badly with no report. That is not a fault, but it is not a pass
    // either, so a sweep cannot go on past it.
    const bool shows_nothing = found && found->ruling.verdict == Verdict::not_run;
    if (!unbroken || (shows_nothing && is_sweep)) throw Stopped();
    return shows_nothing ? nullptr : found;
  }

  const Obligation* widest_;
  const Schedule* schedule_;
  Scheduler* scheduler_;
  const FaultListener* listener_;
  const Plan* plan_ = &scheduler_->plan();
  InputOrder order_{&plan_->task.problem};
  /// Whether the search goes on with a function's one pass, and not with inputs alone.
  bool sweeps_rows_ = widest_->check == Check::one_pass;
  Setup setup_;
  Shrunk best_;
};

}  // namespace

Shrunk shrink(SharedRun fault, const Obligation& widest, const Schedule& schedule,
              Scheduler& scheduler, const FaultListener& listener) {
  return Shrinker(std::move(fault), widest, schedule, scheduler, listener).run();
}

}  // namespace jugbase
