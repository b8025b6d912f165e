#include "tester/campaign/campaign.hpp"

#include <fmt/format.h>

#include <cmath>

#include "tester/campaign/job_queue.hpp"

namespace jugbase {
namespace {

class Campaign {
 public:
  Campaign(Scheduler& scheduler, const CampaignProgress& progress)
      : scheduler_(&scheduler), progress_(&progress) {
    ledger_ = obligations_of(*plan_, traits_);
    if (plan_->recording) {
      findings_.recording = std::make_shared<Recording>(plan_->task.problem, plan_->limit);
    }
    for (const Obligation& obligation : ledger_) queues_.push_back(queue_for(obligation));
  }

  Findings run() && {
    run_hardest_inputs();
    if (!has_plain_fault()) prepare_checked_builds();
    do {
      scheduler_->run([this] { return cheapest_job(); }, taker());
    } while (settle_dispute() || settle_suspect());

    if (has_plain_fault()) shrink_plain_fault();
    for (Obligation& obligation : ledger_) {
      const bool is_open = obligation.status() == Obligation::Status::open;
      if (is_open && obligation.obstacle.empty()) obligation.obstacle = budget_->why_spent();
    }
    if (!first_fault(ledger_)) findings_.covered_limit = covered_limit();
    // A function's count is that of its one pass, once that has started.
    if (seen_.checked == 0 && ledger_[0].check == Check::one_pass) seen_.checked = ledger_[1].tried;
    return std::move(findings_);
  }

 private:
  /// They find most faults while the checked builds compile, and show how long a case takes.
  void run_hardest_inputs() {
    const std::size_t alone = ledger_[0].check == Check::one_pass ? 1 : 0;
    std::optional<Job> job = wants_work(alone) ? std::optional(job_for(alone)) : std::nullopt;
    scheduler_->run([&] { return std::exchange(job, std::nullopt); }, taker());
  }

  void prepare_checked_builds() {
    for (std::size_t place = ledger_.size(); place-- > 0;) {
      Obligation& obligation = ledger_[place];
      if (obligation.build == BuildKind::plain || !obligation.obstacle.empty()) continue;
      const std::optional<Unavailable> unavailable = scheduler_->prepare(obligation.build);
      if (unavailable && unavailable->still_owed) {
        obligation.obstacle = unavailable->reason;
      } else if (unavailable) {
        findings_.waived = unavailable->reason;
        ledger_.erase(ledger_.begin() + static_cast<std::ptrdiff_t>(place));
        queues_.erase(queues_.begin() + static_cast<std::ptrdiff_t>(place));
      }
    }
  }

  // Choosing jobs. The order depends on no clock, so every machine finds the same fault first.

  std::optional<Job> cheapest_job() {
    if (!disputes_.empty() || suspect_) return std::nullopt;
    std::optional<std::size_t> cheapest;
    for (std::size_t place = 0; place < ledger_.size(); ++place) {
      if (!wants_work(place)) continue;
      if (!cheapest || queues_[place].cost_after_next() < queues_[*cheapest].cost_after_next()) {
        cheapest = place;
      }
    }
    return cheapest ? std::optional(job_for(*cheapest)) : std::nullopt;
  }

  /// After a checked build's fault the plain build goes on, since a fault there is the clearer one.
  [[nodiscard]] bool wants_work(std::size_t place) const {
    const Obligation& obligation = ledger_[place];
    if (queues_[place].empty() || !obligation.obstacle.empty() || is_over()) return false;
    if (obligation.build != BuildKind::plain) return !first_fault(ledger_);
    return !has_plain_fault() || counts_faults(place);
  }

  /// With --all, the widest obligation counts faults, and plain processes vouch for its driver.
  [[nodiscard]] bool counts_faults(std::size_t place) const {
    return plan_->all && (place == 0 || ledger_[place].check == Check::plain_processes);
  }

  Job job_for(std::size_t place) {
    Job job = queues_[place].pop();
    job.obligation = place;
    job.goes_on = counts_faults(place) && job.credit > 0 && job.method != Job::Method::together;
    job.keeps_answers = job.goes_on && plan_->recording;
    job.outlasts_budget = job.setup.build == BuildKind::plain;
    return job;
  }

  [[nodiscard]] JobQueue queue_for(const Obligation& obligation) const {
    return {*plan_, traits_, obligation, schedule_};
  }

  [[nodiscard]] bool has_plain_fault() const {
    const SharedRun fault = first_fault(ledger_);
    return fault && fault->setup.build == BuildKind::plain;
  }

  [[nodiscard]] bool is_over() const {
    return (has_plain_fault() && !plan_->all) || seen_.timeouts >= kMaxTimeouts;
  }

  // Taking their outcomes.

  Scheduler::TakeOutcome taker() {
    return [this](const Job& job, const Outcome& outcome) {
      enter(job, outcome);
      show_progress(first_fault(ledger_).get());
      return !is_over();
    };
  }

  /// This is the only way in which an obligation comes nearer to passing.
  void enter(const Job& job, const Outcome& outcome) {
    Obligation& obligation = ledger_[job.obligation];
    // The input that stops a checked build has not been tried to any purpose.
    const bool is_stuck =
        job.setup.build != BuildKind::plain && outcome.fault && !outcome.results.empty();
    const std::uint64_t tried = outcome.tried - (is_stuck ? 1 : 0);
    const std::uint64_t credit =
        tried == job.cases.size() ? job.credit : std::min(job.credit, tried);
    if (obligation.obstacle.empty()) {
      obligation.tried += credit;
      obligation.seconds += outcome.seconds;
      obligation.obstacle = outcome.obstacle;
    }
    if (outcome.dispute) disputes_.try_emplace(job.setup.build, outcome.dispute);
    if (job.setup.build == BuildKind::plain) observe(job, outcome, credit);

    const SharedRun& fault = outcome.fault;
    if (fault && job.setup.build != BuildKind::plain) {
      // It is open until the fault is shrunk, and has failed only if a tool then names a cause.
      obligation.obstacle = fmt::format("on {}, {}", plan_->task.problem.text(fault->cases.back()),
                                        fault->ruling.reason);
      const bool is_stronger = !suspect_ || (fault->cause && !suspect_->second->cause);
      if (is_stronger && fault->ruling.verdict != Verdict::not_run) {
        suspect_ = {job.obligation, fault};
      }
    } else if (fault &&
               (!obligation.fault || InputOrder{&plan_->task.problem}(
                                         fault->cases.back(), obligation.fault->cases.back()))) {
      obligation.fault = fault;
    }
  }

  void observe(const Job& job, const Outcome& outcome, std::uint64_t credit) {
    const bool is_widest = job.obligation == 0;
    if (is_widest) seen_.checked += credit;
    if (is_widest && !plan_->only.empty()) {
      const bool ran_alone = !outcome.results.empty() && outcome.results[0].run;
      seen_.output = ran_alone ? outcome.results[0].run->output : outcome.output;
    }
    for (const Result& result : outcome.results) {
      if (is_widest && findings_.recording) findings_.recording->keep(result.input, result.answer);
      seen_.failures += is_widest && result.failed() ? 1U : 0U;
      seen_.timeouts += is_widest && result.verdict == Verdict::time_limit ? 1 : 0;
      seen_.passes += result.failed() ? 0U : 1U;
      if (result.oddly_spaced && !seen_.oddly_spaced) seen_.oddly_spaced = result.input;
      if (!result.run || result.failed()) continue;
      seen_.peak_bytes = std::max(seen_.peak_bytes, result.run->ending.peak_bytes);
      if (!seen_.slowest || result.seconds > seen_.slowest->seconds) seen_.slowest = result;
    }
    constexpr std::size_t kOverrunsKept = 64;
    if (seen_.overruns.size() < kOverrunsKept) {
      std::ranges::copy(outcome.overruns, std::back_inserter(seen_.overruns));
    }
    if (outcome.stopped && !outcome.stopped->running.empty() && budget_->interrupted()) {
      seen_.interrupted.push_back(outcome.stopped->running);
    }
  }

  /// Progress is through the ledger or through the budget, whichever will end first.
  void show_progress(const Run* fault) const {
    double done = 0;
    double owed = 0;
    for (const Obligation& obligation : ledger_) {
      done += obligation.cost() * static_cast<double>(obligation.tried);
      owed += obligation.cost() *
              static_cast<double>(obligation.obstacle.empty() ? obligation.owed : obligation.tried);
    }
    const double seconds = budget_->seconds();
    const double share = std::clamp(
        std::max(done / std::max(owed, 1.0), seconds / (seconds + budget_->seconds_left())), 1e-9,
        1.0);
    (*progress_)(share, seconds * (1 - share) / share, fault);
  }

  // Following up. Each of these returns whether it had anything to do.

  /// A plain process has contradicted the driver, so nothing that the build has passed counts. It
  /// starts again without the driver, unless a checked build can say what the cause is.
  bool settle_dispute() {
    if (disputes_.empty()) return false;
    const SharedRun plain = disputes_.extract(disputes_.begin()).mapped();
    const bool asks_why = !plain->failed() && !has_plain_fault() && !plan_->all;
    const std::optional<Run> cause =
        asks_why ? checked_run_with_cause(*plain, *scheduler_) : std::nullopt;
    for (std::size_t place = 0; place < ledger_.size(); ++place) {
      Obligation& obligation = ledger_[place];
      if (cause && !suspect_ && obligation.build == cause->setup.build) {
        suspect_ = {place, std::make_shared<const Run>(*cause)};
      }
      const bool used_driver = obligation.check == Check::alone ||
                               obligation.check == Check::plain_processes ||
                               (obligation.check == Check::one_pass && plan_->all);
      if (obligation.build != plain->setup.build || !used_driver) continue;
      obligation.tried = 0;
      queues_[place] = queue_for(obligation);
      if (cause) obligation.obstacle = "the driver gives other results than a plain process";
      if (place == 0 && !cause) seen_ = {};
    }
    return true;
  }

  bool settle_suspect() {
    if (!suspect_) return false;
    const auto [place, fault] = *std::exchange(suspect_, std::nullopt);
    if (first_fault(ledger_)) return true;
    Shrunk smallest = shrink_fault(fault);
    Explanation explanation = explain(*smallest.fault, *scheduler_);
    if (!explanation.cause) {
      // The smaller run shows nothing, but the first may have come with a report.
      if (!fault->cause) return true;
      smallest = {fault, fault->cases.size() == 1};
      explanation = {fault->cause};
    }
    ledger_[place].fault = smallest.fault;
    findings_.smallest = std::move(smallest);
    findings_.explanation = std::move(explanation);
    return true;
  }

  void shrink_plain_fault() {
    Obligation& failed =
        *std::ranges::find(ledger_, Obligation::Status::failed, &Obligation::status);
    findings_.smallest = seen_.timeouts < kMaxTimeouts
                             ? shrink_fault(failed.fault)
                             : Shrunk{failed.fault, failed.fault->cases.size() == 1};
    failed.fault = findings_.smallest.fault;
    findings_.explanation = explain(*failed.fault, *scheduler_);
    seen_.failures = std::max<std::uint64_t>(seen_.failures, 1);
    if (!plan_->count) seen_.checked = std::max(seen_.checked, findings_.smallest.tried);
    if (!plan_->only.empty()) seen_.checked = failed.fault->cases.size();
  }

  Shrunk shrink_fault(const SharedRun& fault) {
    show_progress(fault.get());
    Obligation widest = *std::ranges::find(ledger_, fault->setup.build, &Obligation::build);
    const bool needs_seed = traits_.takes_hash_seed && explain(*fault, *scheduler_).cause;
    // Passes prove nothing under a driver that is doubted, nor under other seeds than the fault's.
    if (scheduler_->has_unheard_dispute() || needs_seed ||
        (traits_.takes_hash_seed && fault->ending.out_of_time())) {
      widest.tried = 0;
    }
    Shrunk smallest = shrink(fault, widest, schedule_, *scheduler_,
                             [this](const Run& smaller) { show_progress(&smaller); });
    // Another seed may fail a smaller input.
    if (needs_seed) smallest.is_smallest = false;
    return smallest;
  }

  [[nodiscard]] int covered_limit() const {
    const Obligation& widest = ledger_[0];
    if (widest.check == Check::given_run || widest.tried == 0) return 0;
    if (widest.tried == plan_->total()) return plan_->limit;
    if (widest.check == Check::one_pass) {
      return static_cast<int>(std::sqrt(static_cast<double>(widest.tried) / plan_->limit));
    }
    Schedule untried = schedule_;
    untried.skip(widest.tried);
    return plan_->task.problem.largest_capacity(untried.next_smallest().value()) - 1;
  }

  Scheduler* scheduler_;
  const CampaignProgress* progress_;
  const Plan* plan_ = &scheduler_->plan();
  const Budget* budget_ = &scheduler_->budget();
  Traits traits_ = scheduler_->traits();
  Schedule schedule_{plan_->task.problem, plan_->limit};

  Findings findings_;
  Ledger& ledger_ = findings_.ledger;
  Observations& seen_ = findings_.seen;
  std::vector<JobQueue> queues_;  ///< One for each obligation.
  // While any of these waits to be followed up, no new job starts.
  std::map<BuildKind, SharedRun> disputes_;
  std::optional<std::pair<std::size_t, SharedRun>> suspect_;  ///< A checked build's failing run.
};

}  // namespace

Findings run_campaign(Scheduler& scheduler, const CampaignProgress& progress) {
  return Campaign(scheduler, progress).run();
}

}  // namespace jugbase
