#include "tester/examiner/blame.hpp"

#include <fmt/format.h>

#include "build/interrupt.hpp"
#include "jugbase/error.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"
#include "tester/languages/catalog.hpp"
#include "tester/languages/pattern.hpp"
#include "tester/languages/staging.hpp"
#include "tester/runners/compiled_solution.hpp"
#include "tester/runners/diagnosis.hpp"

namespace jugbase {
namespace {

/// Whether the solution failed without getting as far as an answer.
bool failed_to_answer(const Report& report) {
  return report.verdict == Verdict::compile_error || report.verdict == Verdict::crash ||
         report.verdict == Verdict::not_run;
}

/// One of a language's machine faults, as it showed in a report.
struct FoundFault {
  std::string message;
  std::string missing_import{};  ///< The import that is not installed, if that is the fault.
};

/// The lines of `text` that import something whose name has `name` in it.
std::vector<Match> imports_of(std::string_view name, std::string_view text,
                              const Language& language) {
  std::vector<Match> lines = matches(without_comments(text, language.syntax), language.imports);
  std::erase_if(lines, [&](const Match& line) { return !mentions(line.group, name); });
  return lines;
}

std::optional<FoundFault> find_machine_fault(const Report& report, const Sources& sources,
                                             const Language& language) {
  if (!failed_to_answer(report)) return std::nullopt;
  const std::string_view all =
      report.fault() != nullptr ? report.fault()->errors : report.diagnostics;
  // The cause is at the start of a compiler's errors, but at the end of a program's.
  constexpr std::size_t kBytes = 1 << 16;
  const std::string_view errors = report.fault() != nullptr && all.size() > kBytes
                                      ? all.substr(all.size() - kBytes)
                                      : all.substr(0, kBytes);
  // An indented line continues the message above it.
  const std::string messages = replaced(errors, "\n ", " ");
  for (const MachineFault& fault : language.machine_faults) {
    for (const Match& match : matches(messages, fault.pattern)) {
      const auto imports_it = [&](const SourceFile& file) {
        return !imports_of(match.group, file.text, language).empty();
      };
      if (fault.is_import && std::ranges::none_of(sources, imports_it)) continue;
      return FoundFault{printable(replaced(fault.message, "{}", match.group)),
                        fault.is_import ? match.group : ""};
    }
  }
  return std::nullopt;
}

/// Runs the language's known-good program, or its known-good function, with the solution's
/// toolchain, sandbox and limits. Returns its errors if it fails too.
std::optional<std::string> known_good_failure(const Language& language, const Plan& plan,
                                              bool as_function) try {
  const Judge& judge = plan.task.judge;
  const Sources known_good{
      {fmt::format("known_good{}", language.extension()),
       as_function ? replaced(language.caller.known_good, "JUGBASE_CALL", judge.function.name)
                   : std::string(language.known_good)}};
  CompiledSolution program(known_good, language, plan.task, plan.building, false, interrupted);
  const std::unique_ptr<Runner> runner = program.new_runner({}, 0);
  const Run run = runner->run({{plan.task.problem.samples[0]}}, runner->limits(), interrupted);
  if (run.ending.clean() && run.output == (as_function ? "true\n" : "1\n")) return std::nullopt;
  const std::string output =
      informative_lines(run.errors + run.output, program.build(BuildKind::plain)->names);
  return output.empty() ? run.ruling.reason + '\n' : output;
} catch (const CompileError& error) {
  const std::string output = informative_lines(error.diagnostics, error.names);
  return output.empty() ? "its compiler fails, and says nothing\n" : output;
}

/// Turns `report` into `not-run` if the solution failed before any input had passed, and the
/// machine may be the reason.
Report check_toolchain(Report report, const Sources& sources, const Language& language,
                       const Plan& plan) {
  const bool gave_answers = report.verdict == Verdict::wrong_answer ||
                            report.verdict == Verdict::invalid_moves ||
                            report.verdict == Verdict::undefined_behaviour;
  if (gave_answers || report.findings.seen.passes > 0 || interrupted()) return report;
  const Function& function = plan.task.judge.function;
  if (!language.has_caller() && mentions(sources[0].text, function.name)) {
    return {.message = no_caller_message(function.name) + '\n'};
  }
  const char* const cure =
      plan.building.confined
          ? "; if it works by hand, isolation is the cause, which --unconfined lifts"
          : "";
  if (language.known_good.empty()) {
    if (plan.building.confined && failed_to_answer(report)) {
      report.notes.emplace_back(
          "if it works by hand, isolation may be the cause: try --unconfined");
    }
    return report;
  }
  const bool is_function = function_to_call(sources[0].text, language, function).has_value();
  const std::optional<std::string> failure = known_good_failure(language, plan, is_function);
  if (!failure) return report;
  return {.message =
              fmt::format("a known-good {} program fails here too, so mend that toolchain{}\n{}",
                          language.name, cure, *failure)};
}

/// Tests the solution again without each import that is missing, one after another. Returns nothing
/// if it still gives no answer.
std::optional<Report> retry_without_imports(Sources sources, const Language& language,
                                            std::optional<FoundFault> fault,
                                            const TestRun& test_run) {
  std::vector<std::string> notes;
  while (fault && !fault->missing_import.empty()) {
    std::string& text = sources[0].text;
    const std::vector<Match> lines = imports_of(fault->missing_import, text, language);
    if (lines.empty()) break;
    for (const Match& line : lines) {
      const std::size_t start = text.rfind('\n', line.at) + 1;
      blank(text, start, end_of_statement(text, start) - start);
    }
    notes.push_back(fmt::format("it ran without its import of {}, which is not here",
                                printable(fault->missing_import)));
    Report report = test_run(sources, language);
    if (!failed_to_answer(report)) {
      report.notes.insert(report.notes.begin(), notes.begin(), notes.end());
      return report;
    }
    fault = find_machine_fault(report, sources, language);
  }
  return std::nullopt;
}

Report judge_in_one_version(const Sources& sources, const Language& language, const Plan& plan,
                            const TestRun& test_run) {
  Report report = test_run(sources, language);
  const std::optional<FoundFault> fault = find_machine_fault(report, sources, language);
  if (!fault) {
    if (report.passes() || report.verdict == Verdict::not_run) return report;
    return check_toolchain(std::move(report), sources, language, plan);
  }
  // A function from a repository often imports a part of it that the function never uses.
  if (!plan.task.judge.function.name.empty()) {
    std::optional<Report> retried = retry_without_imports(sources, language, fault, test_run);
    if (retried) return std::move(*retried);
  }
  return {.message = fault->message + '\n'};
}

}  // namespace

Report judge_fairly(const Sources& sources, const Language& language, const Plan& plan,
                    const TestRun& test_run) {
  Report report = judge_in_one_version(sources, language, plan, test_run);
  if (language.older == nullptr || report.passes() || interrupted()) return report;
  const std::string code = code_of(sources[0].text, language.syntax);
  if (!has_match(code, language.older_signs) || has_match(code, language.newer_signs)) {
    return report;
  }
  const std::string_view tool = language.older->version_marker;
  try {
    Report older = judge_in_one_version(sources, *language.older, plan, test_run);
    // The version in which it gets further is the one that it was written for.
    if (failed_to_answer(older) && older.verdict != Verdict::not_run && !failed_to_answer(report)) {
      return report;
    }
    if (older.verdict == Verdict::compile_error) return report;
    older.notes.push_back(fmt::format("it was run by {}, for which it seems to be written", tool));
    return older;
  } catch (const Error& error) {
    return {.message = fmt::format("it fails here ({}), but seems to be written for {}; {}\n",
                                   name_of(report.verdict), tool, printable(error.what()))};
  }
}

}  // namespace jugbase
