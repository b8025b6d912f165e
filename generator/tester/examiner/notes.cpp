#include "tester/examiner/notes.hpp"

#include <fmt/format.h>

#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"

namespace jugbase {
namespace {

using Notes = std::vector<std::string>;

void note_how_it_ran(Notes& notes, const Findings& findings, const CompiledSolution& program,
                     const Task& task) {
  const Build& plain = *program.build(BuildKind::plain);
  if (!plain.note.empty()) notes.push_back(plain.note);
  if (!task.judge.function.name.empty() && !plain.is_function) {
    notes.push_back(fmt::format("it ran as a whole program, with no call of {} from outside",
                                task.judge.function.name));
  }
  if (const std::string obstacle = program.fast_path().obstacle(); !obstacle.empty()) {
    std::string_view which = plain.is_function ? "its first cases" : "its inputs";
    if (program.fast_path().open()) which = "some inputs";
    notes.push_back(fmt::format("{} took a fresh process each, which is slower, because it {}",
                                which, printable(obstacle)));
  }
  if (!findings.seen.interrupted.empty()) {
    notes.push_back("when it was interrupted, it had not finished " +
                    joined(findings.seen.interrupted, ", nor "));
  }
}

void note_overruns(Notes& notes, std::span<const Overrun> overruns, const Limits& limits) {
  const auto add_worst = [&](auto measure, double allowed, auto figures) {
    const auto worst = std::ranges::max_element(overruns, {}, measure);
    if (worst == overruns.end() || measure(*worst) <= allowed) return;
    notes.push_back(fmt::format("a run of {} {}; the judge does not say how many cases it sends",
                                counted(worst->cases, "case"), figures(measure(*worst))));
  };
  add_worst([](const Overrun& run) { return static_cast<double>(run.ending.peak_bytes); },
            static_cast<double>(limits.memory_bytes),
            [&](double bytes) {
              return fmt::format("takes {:.0f} MB of memory, and the limit is {} MB",
                                 bytes / (1 << 20), limits.memory_bytes >> 20);
            });
  add_worst([](const Overrun& run) { return run.ending.cpu_seconds; }, limits.cpu_seconds,
            [&](double seconds) {
              return fmt::format("takes {}, and the limit is {:g} s", duration(seconds),
                                 limits.cpu_seconds);
            });
  add_worst([](const Overrun& run) { return run.ending.kind == Ending::Kind::output ? 1.0 : 0.0; },
            0, [](double) { return fmt::format("writes over {} MB", kMaxOutputBytes >> 20); });
}

void note_pass(Notes& notes, const Findings& findings, const CompiledSolution& program,
               const Task& task) {
  const Build& plain = *program.build(BuildKind::plain);
  note_overruns(notes, findings.seen.overruns, plain.limits);
  if (findings.seen.oddly_spaced && !task.judge.ignores_spacing) {
    notes.push_back(
        fmt::format("on {} it has stray or missing spaces or line ends, which a strict judge calls "
                    "a Presentation Error",
                    task.problem.text(*findings.seen.oddly_spaced)));
  }
  if (!findings.waived.empty()) {
    notes.push_back("it had neither the sanitizers nor memcheck, since with this --compile " +
                    findings.waived);
  } else if (!program.compiler().language().is_built_in()) {
    notes.emplace_back("it had neither the sanitizers nor memcheck, which take a C or C++ source");
  }
}

/// Runs the cases of `fault` with another build, or for another judge.
Run run_again(const Run& fault, const Build& build, const Task& task, const StopCheck& stop) {
  constexpr std::size_t kUnusedThreadNumber = 9999;
  FastPath none(false);
  Limits limits = build.limits;
  limits.cpu_seconds = std::min(limits.cpu_seconds, seconds_to_repeat(fault, 10));
  return ProcessRunner(task, build, fault.setup.hash_seed, none, kUnusedThreadNumber)
      .run(fault.cases, limits, stop);
}

/// Tries two common mistakes: treating the closing zeros as a case, and calling freopen.
void note_common_mistakes(Notes& notes, const Run& fault, const CompiledSolution& program,
                          const Task& task, const StopCheck& stop) try {
  const bool may_be_the_zeros = task.judge.framing == Framing::until_zeros &&
                                fault.cases.size() == 1 &&
                                fault.ruling.verdict != Verdict::wrong_answer;
  if (may_be_the_zeros) {
    Judge without_zeros = task.judge;
    without_zeros.framing = Framing::until_end;
    const Build& plain = *program.build(BuildKind::plain);
    if (!run_again(fault, plain, {task.problem, without_zeros}, stop).failed()) {
      notes.push_back(fmt::format("it {} the closing {}, which is no case but the end of the input",
                                  fault.ending.clean() ? "answers" : "fails on",
                                  task.problem.text({})));
    }
  }
  const std::optional<Build> stubbed = stop() ? std::nullopt : program.compiler().without_freopen();
  if (!stubbed) return;
  const Run run = run_again(fault, *stubbed, task, stop);
  if (!run.failed() || (run.ending.clean() && fault.ending.clean() && run.output != fault.output)) {
    const std::string_view stem = task.judge.file_stem;
    notes.push_back(fmt::format(
        "it calls freopen, but the judge uses the standard streams{}: put the call under #ifndef "
        "ONLINE_JUDGE",
        stem.empty() ? "" : fmt::format(", or {0}.in and {0}.out", stem)));
  }
} catch (const Stopped&) {
  // The fault is still reported, but without a hint.
}

}  // namespace

Notes notes_on(const Findings& findings, const CompiledSolution& program,
               const Scheduler& scheduler) {
  const Task& task = scheduler.plan().task;
  Notes notes;
  note_how_it_ran(notes, findings, program, task);
  const SharedRun& fault = findings.smallest.fault;
  if (!fault) {
    note_pass(notes, findings, program, task);
  } else if (fault->setup.build == BuildKind::plain) {
    const bool is_limit = fault->ruling.verdict == Verdict::time_limit ||
                          fault->ruling.verdict == Verdict::memory_limit;
    if (is_limit && program.build(BuildKind::plain)->limits_are_guessed) {
      notes.emplace_back("that limit is jugbase's own guess, not one that the judge states");
    }
    note_common_mistakes(notes, *fault, program, task,
                         [&] { return scheduler.budget().past_grace(); });
  }
  return notes;
}

}  // namespace jugbase
