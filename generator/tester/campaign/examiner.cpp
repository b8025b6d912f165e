#include "tester/campaign/examiner.hpp"

#include <fmt/core.h>

#include "build/interrupt.hpp"
#include "jugbase/error.hpp"
#include "support/quote.hpp"
#include "tester/languages/compiler.hpp"
#include "tester/languages/toolchain.hpp"
#include "tester/runners/diagnosis.hpp"
#include "tester/runners/fast_runner.hpp"
#include "tester/sandbox/scratch_folder.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

bool is_native(Language language) { return language == Language::c || language == Language::cpp; }

Limits limits_for(Language language, const Plan& plan) {
  Allowance allowance = plan.task.judge.allowance;
  if (language == Language::python || language == Language::java) {
    allowance = {3 * allowance.seconds, allowance.megabytes + 256};
    for (const Allowance& stated : plan.task.judge.other_languages) {
      if (stated.language == (language == Language::java ? "Java" : "Python")) allowance = stated;
    }
  }
  const Limits limits{allowance.seconds, as_size(allowance.megabytes) << 20};
  // Lifted, but still there to end a program that hangs or grows without bound.
  return plan.sanitize ? Limits{10 * limits.cpu_seconds, std::uint64_t{4} << 30} : limits;
}

fs::path new_folder(const fs::path& path) {
  create_directory(path);
  return path;
}

Build compile_in(const fs::path& folder, const Solution& solution, const Plan& plan) {
  const bool fast = plan.task.judge.framing == Framing::single && !plan.fresh && !plan.sanitize &&
                    plan.only.empty();
  Sandbox sandbox({.writable = folder, .prefixes = toolchain_prefixes()}, interrupted);
  return compile(solution, {.sanitize = plan.sanitize, .fast = fast}, sandbox);
}

void run_into(Report& report, const Solution& solution, Plan plan,
              const CampaignProgress& progress) {
  const Problem& problem = plan.task.problem;
  const ScratchFolder scratch;
  const fs::path compiled = new_folder(scratch.path() / "build");
  Build build = compile_in(compiled, solution, plan);
  if (!build.note.empty()) report.notes.push_back(build.note);

  const Limits limits = limits_for(solution.language, plan);
  std::vector<std::optional<Input>> known_faults(static_cast<std::size_t>(plan.threads));
  const auto make_runner = [&](std::size_t thread, StopCheck stop) -> std::unique_ptr<Runner> {
    auto sandbox = std::make_unique<Sandbox>(
        Access{
            new_folder(scratch.path() / std::to_string(thread)), {compiled}, toolchain_prefixes()},
        std::move(stop));
    if (build.fast_command.empty()) {
      return std::make_unique<FreshRunner>(plan.task, build.command, limits, std::move(sandbox),
                                           plan.fresh);
    }
    return std::make_unique<FastRunner>(plan.task, build.fast_command, build.command, limits,
                                        std::move(sandbox), known_faults[thread]);
  };
  const Clock::time_point began = Clock::now();
  const auto out_of_time = [&] {
    return interrupted() || (plan.budget > 0 && seconds_since(began) > plan.budget);
  };
  const auto campaign = [&] {
    const Clock::time_point start = Clock::now();
    report.runner = build.fast_command.empty() ? "fresh" : "fast";
    report.findings = run_campaign(plan, make_runner, out_of_time, progress);
    report.seconds = seconds_since(start);
  };
  try {
    campaign();
  } catch (const Disagreement& disagreement) {
    build.fast_command.clear();
    for (const std::optional<Input>& input : known_faults) {
      if (input) plan.suspects.insert(*input);
    }
    campaign();
    if (plan.task.judge.file_stem.empty()) {
      report.notes.push_back(
          fmt::format("the fast runner and a fresh process differ on {}: it opens files, starts "
                      "threads, or has undefined behaviour such as an uninitialised local",
                      problem.text(disagreement.input)));
    }
  }
  if (report.findings.smallest && build.calls_freopen && plan.task.judge.file_stem.empty()) {
    report.notes.emplace_back(
        "it calls freopen, but the judge uses the standard streams: put the call under #ifndef "
        "ONLINE_JUDGE");
  }
}

Verdict verdict_on(const Findings& findings, const Plan& plan) {
  if (findings.smallest) return findings.smallest->verdict;
  const bool complete = plan.only.empty() && findings.checked == plan.proof_total();
  return complete ? Verdict::correct : Verdict::no_fault_found;
}

}  // namespace

Report examine(const Solution& solution, const Plan& plan, const CampaignProgress& progress) {
  Report report;
  try {
    if (interrupted()) throw Stopped();
    run_into(report, solution, plan, progress);
    report.verdict = verdict_on(report.findings, plan);
  } catch (const CompileError& error) {
    return {.verdict = Verdict::compile_error, .message = telling_lines(error.diagnostics)};
  } catch (const Stopped&) {
    return {.message = "interrupted before it could run\n"};
  } catch (const std::exception& error) {
    return {.message = printable(error.what()) + '\n'};
  }
  const auto& smallest = report.findings.smallest;
  // A program that passes many small inputs first has often run out of room.
  const bool suspect = smallest && (smallest->verdict == Verdict::crash ||
                                    plan.task.problem.largest_capacity(smallest->input) > 16);
  if (suspect && is_native(solution.language) && !plan.sanitize && report.notes.empty()) {
    report.notes.emplace_back("if an array is too small, --sanitize finds the line");
  }
  return report;
}

}  // namespace jugbase
