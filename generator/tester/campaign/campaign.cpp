#include "tester/campaign/campaign.hpp"

#include <fmt/format.h>

#include <cmath>

#include "tester/campaign/job_queue.hpp"

namespace jugbase {
namespace {

/// A failing run of a checked build. It counts against the program only if a tool names its cause.
struct Suspect {
  std::size_t obligation;
  SharedRun run;
};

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
      scheduler_->run([this] { return cheapest_job(); }, outcome_taker());
    } while (settle_dispute() || settle_suspect());

    if (has_plain_fault()) shrink_plain_fault();
    for (Obligation& obligation : ledger_) {
      const bool is_open = obligation.status() == Obligation::Status::open;
      if (is_open && obligation.obstacle.empty()) obligation.obstacle = budget_->why_spent();
    }
    if (!first_fault(ledger_)) findings_.covered_limit = covered_limit();
    // Until a function's one pass has started, the count is of the inputs that have run alone.
    if (seen_.checked == 0 && ledger_[0].check == Check::one_pass) seen_.checked = ledger_[1].tried;
    return std::move(findings_);
  }

 private:
  /// These inputs find most faults while the checked builds compile, and they set the first pace.
  void run_hardest_inputs() {
    const std::size_t alone = ledger_[0].check == Check::one_pass ? 1 : 0;
    if (wants_work(alone)) scheduler_->run(Scheduler::only(job_for(alone)), outcome_taker());
  }

  void prepare_checked_builds() {
    for (std::size_t index = ledger_.size(); index-- > 0;) {
      Obligation& obligation = ledger_[index];
      if (obligation.build == BuildKind::plain || !obligation.obstacle.empty()) continue;
      const std::optional<Unavailable> unavailable = scheduler_->prepare(obligation.build);
      if (unavailable && unavailable->still_owed) {
        obligation.obstacle = unavailable->reason;
      } else if (unavailable) {
        findings_.waived = unavailable->reason;
        ledger_.erase(ledger_.begin() + static_cast<std::ptrdiff_t>(index));
        queues_.erase(queues_.begin() + static_cast<std::ptrdiff_t>(index));
      }
    }
  }

  // Choosing jobs. The order depends on no clock, so every machine finds the same fault first.

  std::optional<Job> cheapest_job() {
    if (!disputes_.empty() || suspect_) return std::nullopt;
    std::optional<std::size_t> cheapest;
    for (std::size_t index = 0; index < ledger_.size(); ++index) {
      if (!wants_work(index)) continue;
      if (!cheapest || queues_[index].cost_after_next() < queues_[*cheapest].cost_after_next()) {
        cheapest = index;
      }
    }
    return cheapest ? std::optional(job_for(*cheapest)) : std::nullopt;
  }

  /// After a checked build's fault the plain build goes on, since a fault there is the clearer one.
  [[nodiscard]] bool wants_work(std::size_t index) const {
    const Obligation& obligation = ledger_[index];
    if (queues_[index].empty() || !obligation.obstacle.empty() || is_over()) return false;
    if (obligation.build != BuildKind::plain) return !first_fault(ledger_);
    return !has_plain_fault() || counts_faults(index);
  }

  /// With --all, two obligations go on after a fault: the widest, which counts them, and the plain
  /// processes, which check its driver.
  [[nodiscard]] bool counts_faults(std::size_t index) const {
    return plan_->all && (index == 0 || ledger_[index].check == Check::plain_processes);
  }

  Job job_for(std::size_t index) {
    Job job = queues_[index].pop();
    job.obligation = index;
    job.counts_faults =
        counts_faults(index) && job.credit > 0 && job.method != Job::Method::together;
    job.keeps_answers = job.counts_faults && plan_->recording;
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

  Scheduler::TakeOutcome outcome_taker() {
    return [this](const Job& job, const Outcome& outcome) {
      update_ledger(job, outcome);
      show_progress(first_fault(ledger_).get());
      return !is_over();
    };
  }

  /// This is the only way in which an obligation comes nearer to passing.
  void update_ledger(const Job& job, const Outcome& outcome) {
    Obligation& obligation = ledger_[job.obligation];
    // If a checked build fails on an input, that input has shown nothing yet, and does not count.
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
    if (!fault) return;
    const Problem& problem = plan_->task.problem;
    if (job.setup.build == BuildKind::plain) {
      if (is_smaller_fault(problem, fault->cases.back(), obligation.fault)) {
        obligation.fault = fault;
      }
      return;
    }
    // The obligation stays open until settle_suspect() has looked for a cause.
    obligation.obstacle =
        fmt::format("on {}, {}", problem.text(fault->cases.back()), fault->ruling.reason);
    const bool is_stronger = !suspect_ || (fault->cause && !suspect_->run->cause);
    if (is_stronger && fault->ruling.verdict != Verdict::not_run) {
      suspect_ = Suspect{job.obligation, fault};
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
      if (is_widest && result.failed()) ++seen_.failures;
      if (is_widest && result.verdict == Verdict::time_limit) ++seen_.timeouts;
      if (!result.failed()) ++seen_.passes;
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
    const double seconds = budget_->seconds();
    const double share_of_budget = seconds / (seconds + budget_->seconds_left());
    const double share = std::clamp(std::max(share_done(ledger_), share_of_budget), 1e-9, 1.0);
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
    for (std::size_t index = 0; index < ledger_.size(); ++index) {
      Obligation& obligation = ledger_[index];
      if (cause && !suspect_ && obligation.build == cause->setup.build) {
        suspect_ = Suspect{index, std::make_shared<const Run>(*cause)};
      }
      const bool used_driver = obligation.check == Check::alone ||
                               obligation.check == Check::plain_processes ||
                               (obligation.check == Check::one_pass && plan_->all);
      if (obligation.build != plain->setup.build || !used_driver) continue;
      obligation.tried = 0;
      queues_[index] = queue_for(obligation);
      if (cause) obligation.obstacle = "the driver gives other results than a plain process";
      if (index == 0 && !cause) seen_ = {};
    }
    return true;
  }

  /// Shrinks a checked build's failing run. Its obligation fails only if a tool names a cause.
  bool settle_suspect() {
    if (!suspect_) return false;
    const auto [index, fault] = *std::exchange(suspect_, std::nullopt);
    if (first_fault(ledger_)) return true;
    Shrunk smallest = shrink_fault(fault);
    Explanation explanation = explain(*smallest.fault, *scheduler_);
    if (!explanation.cause) {
      // The smaller run shows nothing, but the first may have come with a report.
      if (!fault->cause) return true;
      smallest = {fault, fault->cases.size() == 1};
      explanation = {fault->cause};
    }
    ledger_[index].fault = smallest.fault;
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
    // Earlier passes do not show that smaller inputs are right if the driver is in doubt, or if the
    // fault may depend on its hash seed, since they ran with other seeds.
    if (scheduler_->has_cancelled_dispute() || needs_seed ||
        (traits_.takes_hash_seed && fault->ending.out_of_time())) {
      widest.tried = 0;
    }
    Shrunk smallest = shrink(fault, widest, schedule_, *scheduler_,
                             [this](const Run& smaller) { show_progress(&smaller); });
    // Another seed may fail a smaller input.
    if (needs_seed) smallest.is_smallest = false;
    return smallest;
  }

  /// The largest limit up to which the widest obligation has tried every input.
  [[nodiscard]] int covered_limit() const {
    const Obligation& widest = ledger_[0];
    if (widest.check == Check::given_run || widest.tried == 0) return 0;
    if (widest.tried == plan_->total()) return plan_->limit;
    if (widest.check == Check::one_pass) {
      // The pass goes through the pairs of jugs in order, with `limit` targets for each.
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
  std::optional<Suspect> suspect_;
};

}  // namespace

Findings run_campaign(Scheduler& scheduler, const CampaignProgress& progress) {
  return Campaign(scheduler, progress).run();
}

}  // namespace jugbase
