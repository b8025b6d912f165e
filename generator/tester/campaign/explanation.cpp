#include "tester/campaign/explanation.hpp"

#include <fmt/core.h>

#include <csignal>

#include "build/interrupt.hpp"
#include "jugbase/error.hpp"
#include "support/quantity.hpp"
#include "tester/runners/process_runner.hpp"

namespace jugbase {

Run run_once(const Build& build, const Task& task, const Run& like) try {
  constexpr std::size_t kOwnNumber = 9999;
  // A hang is not worth ten times the wait.
  Limits limits = build.limits;
  limits.cpu_seconds = std::min(limits.cpu_seconds, 2.0) +
                       (like.ending.out_of_time() ? 0 : 10 * like.ending.cpu_seconds);
  if (like.cases.size() > kCasesWithinLimits) limits.memory_bytes += std::uint64_t{1} << 30;
  FastPath none(false);
  return ProcessRunner(task, build, none, kOwnNumber, interrupted).run(like.cases, limits);
} catch (const Stopped&) {
  return {};
}

std::optional<Cause> cause_in(const Run& run, const Build& checked) {
  if (!run.ending.clean()) return reported_cause(run.errors, checked.source_name);
  return warned_cause(checked.warnings, checked.source_name, "uninitialized");
}

std::optional<Cause> cause_of(const Run& fault, const Build& plain, const Build& checked,
                              const Task& task) try {
  const Run run = run_once(checked, task, fault);
  const bool may_lack_room =
      fault.ruling.verdict == Verdict::memory_limit || fault.ending.kind == Ending::Kind::signalled;
  const std::optional<Cause> reported = reported_cause(run.errors, checked.source_name);
  if (!run.ending.clean() && reported) {
    return !reported->lacks_room || may_lack_room ? reported : std::nullopt;
  }

  if (fault.ending.kind == Ending::Kind::exited && fault.ending.code != 0) {
    const std::optional<Cause> main = warned_cause(checked.warnings, checked.source_name, "-Wmain");
    if (main) return Cause{main->line, "a void main leaves the exit status to chance: return int"};
  }
  if (fault.ending.kind == Ending::Kind::signalled && fault.ending.code == SIGSEGV) {
    Build cramped = checked;
    cramped.limits.stack_bytes = plain.limits.stack_bytes;
    return reported_cause(run_once(cramped, task, fault).errors, checked.source_name);
  }
  // The two builds differ in what unset memory holds. A plain error of logic prints the same in
  // both.
  const bool differs = run.ending.clean() && !run.cases.empty() && run.output != fault.output;
  return differs ? cause_in(run, checked) : std::nullopt;
} catch (const Error&) {
  return std::nullopt;
}

bool freopen_is_to_blame(const Run& fault, Compiler& compiler, const Task& task) try {
  const std::optional<Build> stubbed = compiler.without_freopen();
  if (!stubbed) return false;
  const Run run = run_once(*stubbed, task, fault);
  return !run.cases.empty() && (!run.failed() || (run.ending.clean() && fault.ending.clean() &&
                                                  run.output != fault.output));
} catch (const Stopped&) {
  return false;
}

std::string freopen_hint(const Judge& judge) {
  const std::string files =
      judge.file_stem.empty() ? "" : fmt::format(", or {0}.in and {0}.out", judge.file_stem);
  return fmt::format(
      "it calls freopen, but the judge uses the standard streams{}: put the call under #ifndef "
      "ONLINE_JUDGE",
      files);
}

std::vector<std::string> notes_on_pass(const Findings& findings, const Limits& limits,
                                       const Task& task) {
  std::vector<std::string> notes;
  const auto add_worst = [&](auto measure, double allowed, auto figures) {
    const auto worst = std::ranges::max_element(findings.excesses, {}, measure);
    if (worst == findings.excesses.end() || measure(*worst) <= allowed) return;
    notes.push_back(fmt::format("a run of {} {}; the judge does not say how many cases it sends",
                                counted(worst->cases, "case"), figures(measure(*worst))));
  };
  add_worst([](const Excess& run) { return static_cast<double>(run.ending.peak_bytes); },
            static_cast<double>(limits.memory_bytes),
            [&](double bytes) {
              return fmt::format("takes {:.0f} MB of memory, and the limit is {} MB",
                                 bytes / (1 << 20), limits.memory_bytes >> 20);
            });
  add_worst([](const Excess& run) { return run.ending.cpu_seconds; }, limits.cpu_seconds,
            [&](double seconds) {
              return fmt::format("takes {}, and the limit is {:g} s", duration(seconds),
                                 limits.cpu_seconds);
            });
  add_worst([](const Excess& run) { return run.ending.kind == Ending::Kind::output ? 1.0 : 0.0; },
            0, [](double) { return fmt::format("writes over {} MB", kMaxOutputBytes >> 20); });
  if (findings.oddly_spaced && !task.judge.ignores_spacing) {
    notes.push_back(
        fmt::format("on {} it has stray or missing spaces or line ends, which a strict judge calls "
                    "a Presentation Error",
                    task.problem.text(*findings.oddly_spaced)));
  }
  return notes;
}

}  // namespace jugbase
