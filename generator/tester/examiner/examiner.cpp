#include "tester/examiner/examiner.hpp"

#include <fmt/format.h>

#include "build/interrupt.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "support/stopwatch.hpp"
#include "tester/examiner/blame.hpp"
#include "tester/examiner/notes.hpp"
#include "tester/languages/catalog.hpp"
#include "tester/runners/diagnosis.hpp"

namespace jugbase {
namespace {

class RealClock : public Clock {
 public:
  [[nodiscard]] double seconds() const override { return stopwatch_.seconds(); }
  [[nodiscard]] bool interrupted() const override { return jugbase::interrupted(); }

 private:
  Stopwatch stopwatch_;
};

std::string why_nothing_ran(const Findings& findings) {
  if (!interrupted()) return "it finished no case within the budget\n";
  const std::vector<std::string>& running = findings.seen.interrupted;
  return fmt::format("interrupted before it finished {}\n",
                     running.empty() ? "a case" : running[0]);
}

/// Explains a bad exit status by a void main, which only the compiler's warning can reveal.
std::optional<Cause> void_main(const Run& fault, const CompiledSolution& program) {
  const Build* const sanitized = program.build(BuildKind::sanitized);
  const bool bad_status = fault.setup.build == BuildKind::plain &&
                          fault.ending.kind == Ending::Kind::exited && fault.ending.code != 0;
  if (sanitized == nullptr || !bad_status) return std::nullopt;
  const std::optional<Cause> warned = warned_cause(sanitized->warnings, sanitized->names, "-Wmain");
  if (!warned) return std::nullopt;
  return Cause{warned->place, "a void main leaves the exit status to chance: return int"};
}

Report compile_and_run(const Sources& sources, const Language& language, const Plan& plan,
                       const CampaignProgress& progress) try {
  CompiledSolution program(sources, language, plan.task, plan.building, !plan.recording,
                           interrupted);
  const RealClock clock;
  Scheduler scheduler(plan, program, clock);
  Findings findings = run_campaign(scheduler, progress);
  const Verdict verdict = verdict_of(findings.ledger);
  if (verdict == Verdict::not_run) return {.message = why_nothing_ran(findings)};

  const Build& plain = *program.build(BuildKind::plain);
  Report report{.verdict = verdict,
                .findings = std::move(findings),
                .traits = program.traits(),
                .limits = plain.limits,
                .limits_are_guessed = plain.limits_are_guessed,
                .runner = program.fast_path().open() ? "fast" : "fresh",
                .seconds = scheduler.budget().seconds()};
  report.notes = notes_on(report.findings, program, scheduler);
  const Run* const fault = report.fault();
  if (fault != nullptr && fault->setup.build == BuildKind::plain) {
    report.errors = informative_lines(fault->errors, plain.names);
    std::optional<Cause>& cause = report.findings.explanation.cause;
    if (!cause) cause = void_main(*fault, program);
  }
  return report;
} catch (const CompileError& error) {
  return {.verdict = Verdict::compile_error,
          .message = informative_lines(error.diagnostics, error.names),
          .diagnostics = error.diagnostics};
}

}  // namespace

Report examine(const Solution& solution, const Plan& plan, const CampaignProgress& progress) try {
  if (!solution.refusal.empty()) return {.message = solution.refusal + '\n'};
  if (interrupted()) throw Stopped();
  if (plan.building.confined) require_isolation();
  const Sources sources = read_sources(solution);
  const Language language = language_of(solution.path, sources[0].text, plan.building.commands,
                                        plan.task.judge.function.name);
  Report report =
      judge_fairly(sources, language, plan, [&](const Sources& files, const Language& version) {
        return compile_and_run(files, version, plan, progress);
      });
  if (!solution.neighbours.empty() && !report.passes() && report.findings.seen.passes == 0) {
    report.notes.push_back(
        fmt::format("it seems to need {}, but a lone file stands alone: give its folder, with no "
                    "one else's programs beside it",
                    shell_word(solution.neighbours[0].filename().native())));
  }
  return report;
} catch (const Stopped&) {
  return {.message = "interrupted before it could run\n"};
} catch (const std::bad_alloc&) {
  return {.message = "this machine has too little memory for it\n"};
} catch (const std::exception& error) {
  return {.message = printable(error.what()) + '\n'};
}

}  // namespace jugbase
