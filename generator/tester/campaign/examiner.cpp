#include "tester/campaign/examiner.hpp"

#include <fmt/core.h>

#include <mutex>

#include "build/interrupt.hpp"
#include "jugbase/error.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "support/stopwatch.hpp"
#include "tester/campaign/explanation.hpp"
#include "tester/languages/compiler.hpp"
#include "tester/runners/process_runner.hpp"
#include "tester/sandbox/scratch_folder.hpp"

namespace jugbase {
namespace {

/// The examination of one solution: its plain build, and for C and C++ its checked one.
class Exam {
 public:
  Exam(const Solution& solution, const Plan& plan, ExamProgress progress)
      : solution_(&solution),
        plan_(&plan),
        progress_(std::move(progress)),
        compiler_(solution, plan.commands, plan.task.judge, scratch_.path(), plan.confined,
                  interrupted),
        plain_(compiler_.plain()) {
    if (!plain_.note.empty()) report_.notes.push_back(plain_.note);
    if (const std::string_view function = plan.task.judge.function;
        !function.empty() && !plain_.is_function) {
      report_.notes.push_back(fmt::format("it has no {}, so it ran as a whole program", function));
    }
    if (compiler_.language().sanitizable && !plan.recording) compile_checked();
  }

  Report run() && {
    stopwatch_ = {};
    // The checked build's sample goes first where the plain build could use up all the time.
    if (checked_ && plan_->budget > 0 && plan_->only.empty() &&
        plan_->total() > Schedule::kSample) {
      try_checked(plan_->sanitize ? 0.8 : 0.5);
      try_plain();
    } else {
      try_plain();
      if (checked_ && !report_.findings.smallest) try_checked(1);
    }
    report_.seconds = stopwatch_.seconds();
    conclude();
    return std::move(report_);
  }

 private:
  void compile_checked() {
    try {
      checked_ = compiler_.checked();
      if (!checked_->note.empty()) report_.notes.push_back(checked_->note);
    } catch (const CompileError& error) {
      const std::string lines = telling_lines(error.diagnostics, error.source_name, own_name());
      checked_trouble_ =
          "it does not compile with the sanitizers: " + lines.substr(0, lines.find('\n'));
    } catch (const Error& error) {
      checked_trouble_ = error.what();
    }
  }

  /// Calls `steps(campaign)`; and again without the driver, if a fresh process contradicts that.
  Findings campaign(const Build& build, const Plan& plan, FastPath& fast, const StopCheck& stop,
                    auto steps) {
    const RunnerMaker make_runner = [&](std::size_t thread, const StopCheck& check) {
      return std::make_unique<ProcessRunner>(plan.task, build, fast, thread, check);
    };
    for (std::optional<Input> suspect;;) {
      try {
        Campaign campaign(plan, build.limits, make_runner, stop,
                          [this](std::uint64_t inputs) { advance(inputs); });
        if (suspect && plan.only.empty()) {
          deadline_ = stopwatch_.seconds() + 5 + build.limits.cpu_seconds;
          campaign.try_run({*suspect});
        }
        deadline_ = 0;
        steps(campaign);
        return campaign.findings();
      } catch (const Disagreement& disagreement) {
        suspect = disagreement.input;
        fast.close(fmt::format(
            "gives {} another result in another run, so it may depend on clocks or chance",
            plan.task.problem.text(*suspect)));
      }
    }
  }

  void try_plain() {
    FastPath fast(plain_.driver && !plan_->fresh);
    report_.findings = campaign(plain_, *plan_, fast, stop_at(1), [this](Campaign& campaign) {
      if (!plan_->only.empty()) return campaign.try_run(plan_->only);
      if (checked_fault_) campaign.try_run(checked_fault_->cases);
      const bool in_bulk = try_inputs(campaign, plan_->wanted(), 1);
      if (!campaign.findings().smallest) take_stock(campaign);
      if (in_bulk) return;
      campaign.minimize(plan_->count ? std::max(*plan_->count, Schedule::kSample) : plan_->total());
    });
    report_.runner = fast.open() ? "fast" : "fresh";
    if (const std::string obstacle = fast.obstacle(); !obstacle.empty()) {
      report_.notes.push_back(fmt::format("{} a fresh process each, which is slower, because it {}",
                                          fast.open()          ? "some inputs took"
                                          : plain_.is_function ? "its first cases took"
                                                               : "its inputs took",
                                          printable(obstacle)));
    }
  }

  /// Tries `count` inputs, and returns whether that was in bulk. A function that is to meet every
  /// input meets only the sample as first cases and in other orders, in at most half of the time.
  bool try_inputs(Campaign& campaign, std::uint64_t count, double share_of_budget) {
    const bool in_bulk = plain_.is_function && count == plan_->total();
    if (in_bulk) {
      count = plan_->recording ? 0 : std::min(count, Schedule::kSample);
      if (plan_->budget > 0) {
        deadline_ = (stopwatch_.seconds() + share_of_budget * plan_->budget) / 2;
      }
    }
    if (!campaign.findings().smallest || plan_->all) campaign.search(count);
    deadline_ = 0;
    if (!in_bulk) return false;
    const Findings& sampled = campaign.findings();
    if (!sampled.smallest && sampled.checked < count) first_cases_ = sampled.checked;
    campaign.pass_in_bulk();
    return true;
  }

  /// What a report on a pass needs. This may go a little past the budget.
  void take_stock(Campaign& campaign) {
    if (campaign.findings().checked == 0) return;
    report_.covered_limit = campaign.covered_limit();
    deadline_ = stopwatch_.seconds() + 5 + 3 * plain_.limits.cpu_seconds;
    campaign.time_the_slowest();
    if (plan_->estimates && campaign.findings().checked < plan_->proof_total()) {
      deadline_ = stopwatch_.seconds() + 5;
      // Java takes a while to reach its speed.
      report_.pace = campaign.pace(compiler_.language().driver == Language::Driver::java ? 1 : 0.15,
                                   plain_.is_function);
    }
    deadline_ = 0;
  }

  void try_checked(double share_of_budget) try {
    Plan plan = *plan_;
    plan.all = false;
    const std::uint64_t sample = checked_sample();
    FastPath fast(checked_->driver && !plan.fresh);
    const Findings findings =
        campaign(*checked_, plan, fast, stop_at(share_of_budget), [&](Campaign& campaign) {
          if (!plan.only.empty()) return campaign.try_run(plan.only);
          if (try_inputs(campaign, sample, share_of_budget)) return;
          const auto& fault = campaign.findings().smallest;
          if (fault && is_reported(*fault) && !run_once(plain_, plan.task, *fault).failed()) {
            campaign.minimize(sample);
          }
        });
    report_.sanitized = findings.checked - findings.failures;
    if (findings.smallest && is_reported(*findings.smallest)) {
      checked_fault_ = findings.smallest;
      checked_findings_ = findings;
    } else if (findings.smallest) {
      checked_trouble_ =
          fmt::format("on {}, {}", plan.task.problem.text(findings.smallest->cases.back()),
                      findings.smallest->ruling.reason);
    } else {
      sample_unfinished_ = findings.checked < (plan.only.empty() ? sample : 1);
    }
  } catch (const Error& error) {
    checked_trouble_ = error.what();
  }

  static bool is_reported(const Run& checked) {
    return !checked.ending.past_a_limit() && checked.ruling.verdict != Verdict::not_run;
  }

  void conclude() {
    Findings& findings = report_.findings;
    report_.limits = plain_.limits;
    if (findings.smallest) {
      const Run& fault = *findings.smallest;
      report_.verdict = fault.ruling.verdict;
      report_.errors = telling_lines(fault.errors, plain_.source_name, own_name());
      if (checked_) report_.cause = cause_of(fault, plain_, *checked_, plan_->task);
      if (freopen_is_to_blame(fault, compiler_, plan_->task)) {
        report_.notes.push_back(freopen_hint(plan_->task.judge));
      }
    } else if (checked_fault_) {
      report_.verdict = Verdict::undefined_behaviour;
      report_.cause = cause_in(*checked_fault_, *checked_);
      findings.smallest = checked_fault_;
      findings.narrowed = checked_findings_.narrowed;
      findings.smallest_proven = checked_findings_.smallest_proven;
    } else if (findings.checked == 0) {
      throw Error(interrupted() ? "interrupted before it finished a case"
                                : "it finished no case within the budget");
    } else {
      const bool complete = plan_->only.empty() && findings.checked == plan_->proof_total() &&
                            !sample_unfinished_ && !first_cases_;
      report_.verdict = complete ? Verdict::correct : Verdict::no_fault_found;
      std::ranges::move(notes_on_pass(findings, plain_.limits, plan_->task),
                        std::back_inserter(report_.notes));
      if (first_cases_) {
        report_.notes.push_back(
            fmt::format("there was time to try only {} alone, as the first case of a process",
                        counted(*first_cases_, "input")));
      }
      if (sample_unfinished_) {
        report_.notes.push_back("time ran out when the checked build had passed " +
                                counted(report_.sanitized, "input"));
      }
    }
    if (findings.smallest && findings.failures == 0) findings.failures = 1;
    if (!checked_trouble_.empty() && !findings.smallest) {
      report_.notes.push_back("the checked build could not look for undefined behaviour: " +
                              checked_trouble_);
    }
  }

  StopCheck stop_at(double share_of_budget) {
    return [this, share_of_budget] {
      advance(0);
      const double deadline = deadline_ > 0 ? deadline_ : share_of_budget * plan_->budget;
      return interrupted() || (deadline > 0 && stopwatch_.seconds() > deadline);
    };
  }

  [[nodiscard]] std::uint64_t checked_sample() const {
    return !checked_         ? 0
           : plan_->sanitize ? plan_->wanted()
                             : std::min(plan_->wanted(), Schedule::kSample);
  }

  /// Progress is through the inputs or through the budget, whichever will end first.
  void advance(std::uint64_t inputs) {
    const std::scoped_lock lock(progress_mutex_);
    if (work_ == 0) work_ = plan_->wanted() + checked_sample();
    done_ += inputs;
    const double seconds = stopwatch_.seconds();
    const double share = std::min(std::max(static_cast<double>(done_) / static_cast<double>(work_),
                                           plan_->budget > 0 ? seconds / plan_->budget : 0),
                                  1.0);
    if (share > 0) progress_(share, seconds * (1 - share) / share);
  }

  [[nodiscard]] std::string own_name() const { return solution_->filename(); }

  const Solution* solution_;
  const Plan* plan_;
  ExamProgress progress_;
  ScratchFolder scratch_;
  Compiler compiler_;
  Build plain_;
  std::optional<Build> checked_;

  Stopwatch stopwatch_;
  double deadline_ = 0;  ///< In place of the budget, for a few last runs.
  std::mutex progress_mutex_;
  std::uint64_t work_ = 0;
  std::uint64_t done_ = 0;
  std::shared_ptr<const Run> checked_fault_;
  Findings checked_findings_;
  std::string checked_trouble_;
  bool sample_unfinished_ = false;
  /// How many first cases a function met, if that was not all of its sample.
  std::optional<std::uint64_t> first_cases_;
  Report report_;
};

}  // namespace

Report examine(const Solution& solution, const Plan& plan, const ExamProgress& progress) try {
  if (interrupted()) throw Stopped();
  if (plan.confined) require_isolation();
  return Exam(solution, plan, progress).run();
} catch (const CompileError& error) {
  return {
      .verdict = Verdict::compile_error,
      .message = telling_lines(error.diagnostics, error.source_name, solution.filename().native())};
} catch (const Stopped&) {
  return {.message = "interrupted before it could run\n"};
} catch (const std::bad_alloc&) {
  return {.message = "this machine has too little memory for it\n"};
} catch (const std::exception& error) {
  return {.message = printable(error.what()) + '\n'};
}

}  // namespace jugbase
