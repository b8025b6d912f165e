#include "tester/campaign/campaign.hpp"

#include <atomic>

#include "build/thread_pool.hpp"
#include "puzzle/input_order.hpp"
#include "tester/inputs/probes.hpp"

namespace jugbase {
namespace {

/// Cases in order, for one thread.
using Job = std::vector<Input>;

struct Outcome {
  std::vector<Result> results;
  bool cut_short = false;
  std::optional<Result> last_fault;  ///< Beyond the place where it was cut.
};

class Campaign {
 public:
  Campaign(const Plan& plan, const RunnerMaker& make_runner, StopCheck stop,
           CampaignProgress progress)
      : plan_(&plan),
        problem_(&plan.task.problem),
        stop_(std::move(stop)),
        progress_(std::move(progress)),
        total_(plan.total()) {
    while (std::ssize(runners_) < plan.threads) {
      runners_.push_back(make_runner(runners_.size(), [this] { return over(); }));
    }
  }

  Findings run() {
    if (plan_->only.empty()) {
      probe();
      if (findings_.timeouts < kMaxTimeouts) sweep();
    } else {
      run_jobs([job = std::optional(plan_->only)]() mutable { return std::exchange(job, {}); },
               [](const Result&) {});
    }
    return std::move(findings_);
  }

 private:
  void probe() {
    const bool batched = plan_->task.judge.framing != Framing::single;
    std::vector<Probe> probes = choose_probes(*problem_, plan_->limit, batched ? 8 : 50,
                                              batched ? runners_[0]->appetite() : 1);
    std::erase_if(probes,
                  [&](const Probe& probe) { return plan_->suspects.contains(probe.cases[0]); });
    for (const Input& input : plan_->suspects) probes.insert(probes.begin(), {"suspect", {input}});
    auto next = probes.begin();
    run_jobs(
        [&]() -> std::optional<Job> {
          if (next == probes.end()) return std::nullopt;
          Job job = next++->cases;
          std::ranges::sort(job, order_);
          return job;
        },
        [this](const Result& result) { probed_.insert(result.input); });
  }

  void sweep() {
    InputStream inputs(*problem_, plan_->limit);
    const std::optional<Result> bound = plan_->all ? std::nullopt : findings_.smallest;
    bool exhausted = false;
    std::optional<Input> unbroken_to;  // No input up to this one is left out.
    run_jobs(
        [&]() -> std::optional<Job> {
          Job job;
          while (!exhausted && job.size() < runners_[0]->appetite()) {
            const std::optional<Input> input = inputs.next();
            exhausted = !input || (bound && *input == bound->input);
            if (!exhausted && !probed_.contains(*input)) job.push_back(*input);
          }
          return job.empty() ? std::nullopt : std::optional(job);
        },
        [&](const Result& result) {
          if (!gap_) unbroken_to = result.input;
        });
    const auto& smallest = findings_.smallest;
    findings_.smallest_proven =
        smallest && ((unbroken_to && !order_(*unbroken_to, smallest->input)) ||
                     (exhausted && !gap_ && !settled_));
  }

  /// Runs jobs until there are none, one settles the matter, or time is up.
  void run_jobs(auto next, auto observe) {
    settled_ = false;
    gap_ = false;
    map_in_order(
        plan_->threads, [&] { return over() ? std::nullopt : next(); },
        [this](std::size_t thread, const Job& job) { return work(*runners_[thread], job); },
        [&](const Outcome& outcome) {
          for (const Result& result : outcome.results) {
            if (settled_) return;
            count(result);
            observe(result);
          }
          gap_ = gap_ || outcome.cut_short;
          if (outcome.last_fault && !settled_) count(*outcome.last_fault);
        });
  }

  Outcome work(Runner& runner, std::span<const Input> job) {
    Outcome outcome;
    int timeouts = 0;
    try {
      while (outcome.results.size() < job.size() && timeouts < kMaxTimeouts) {
        const std::vector<Result> results = runner.run(job.subspan(outcome.results.size()));
        std::ranges::copy(results, std::back_inserter(outcome.results));
        report_progress(results.size());
        if (!plan_->all && std::ranges::any_of(results, &Result::failed)) break;
        timeouts += results.back().verdict == Verdict::time_limit ? 1 : 0;
      }
    } catch (const Stopped&) {
      outcome.cut_short = true;
    } catch (const StoppedAtFault& stopped) {
      outcome.cut_short = true;
      outcome.last_fault = stopped.result;
    } catch (...) {
      settled_ = true;  // Ends the other threads' programs.
      throw;
    }
    return outcome;
  }

  void count(const Result& result) {
    ++findings_.checked;
    if (plan_->keep_cells) {
      std::vector<Cell>& row = findings_.rows[problem_->layout.row_of(result.input)];
      row.resize(problem_->layout.width(result.input), failure_cell(Verdict::not_run));
      row[problem_->cell_of(result.input)] = result.cell;
    }
    if (!result.failed()) return;
    ++findings_.failures;
    findings_.timeouts += result.verdict == Verdict::time_limit ? 1 : 0;
    auto& smallest = findings_.smallest;
    if (result.fault && (!smallest || order_(result.input, smallest->input))) smallest = result;
    if (!plan_->all || findings_.timeouts >= kMaxTimeouts) settled_ = true;
  }

  void report_progress(std::size_t cases) {
    const std::scoped_lock lock(progress_mutex_);
    tried_ += cases;
    progress_(static_cast<double>(tried_) / static_cast<double>(total_));
  }

  [[nodiscard]] bool over() const { return settled_ || stop_(); }

  const Plan* plan_;
  const Problem* problem_;
  InputOrder order_{problem_};
  StopCheck stop_;
  CampaignProgress progress_;
  std::uint64_t total_;
  std::vector<std::unique_ptr<Runner>> runners_;

  Findings findings_;
  std::set<Input> probed_;
  std::atomic<bool> settled_ = false;
  bool gap_ = false;  ///< A job was cut short, so later results have untried inputs before them.
  std::mutex progress_mutex_;
  std::uint64_t tried_ = 0;
};

}  // namespace

Findings run_campaign(const Plan& plan, const RunnerMaker& make_runner, const StopCheck& stop,
                      const CampaignProgress& progress) {
  return Campaign(plan, make_runner, stop, progress).run();
}

}  // namespace jugbase
