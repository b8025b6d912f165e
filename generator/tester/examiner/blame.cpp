#include "tester/examiner/blame.hpp"

#include <fmt/format.h>

#include "build/interrupt.hpp"
#include "jugbase/error.hpp"
#include "support/numbers.hpp"
#include "support/quote.hpp"
#include "tester/languages/catalog.hpp"
#include "tester/languages/pattern.hpp"
#include "tester/runners/compiled_solution.hpp"
#include "tester/runners/diagnosis.hpp"

namespace jugbase {
namespace {

/// Whether it has failed without getting as far as an answer.
bool breaks_down(const Report& report) {
  return report.verdict == Verdict::compile_error || report.verdict == Verdict::crash ||
         report.verdict == Verdict::not_run;
}

struct Excused {
  std::string message;
  std::string missing{};  ///< The name of what it imports, if that is the trouble.
};

/// The lines of `text` that import something whose name has `name` in it.
std::vector<Match> imports_of(std::string_view name, std::string_view text,
                              const Language& language) {
  std::vector<Match> lines = matches(without_comments(text, language.syntax), language.imports);
  std::erase_if(lines,
                [&](const Match& line) { return !mentions(line.group, replaced(name, "_", "")); });
  return lines;
}

std::optional<Excused> excuse_for(const Report& report, const Sources& sources,
                                  const Language& language) {
  if (!breaks_down(report)) return std::nullopt;
  const std::string_view all =
      report.fault() != nullptr ? report.fault()->errors : report.diagnostics;
  // A compiler starts with the cause, and a program ends with it.
  constexpr std::size_t kBytes = 1 << 16;
  const std::string_view errors = report.fault() != nullptr && all.size() > kBytes
                                      ? all.substr(all.size() - kBytes)
                                      : all.substr(0, kBytes);
  // An indented line goes on with the message above it.
  const std::string messages = replaced(errors, "\n ", " ");
  for (const Excuse& excuse : language.excuses) {
    for (const Match& match : matches(messages, excuse.pattern)) {
      const auto imports_it = [&](const SourceFile& file) {
        return !imports_of(match.group, file.text, language).empty();
      };
      if (excuse.is_import && std::ranges::none_of(sources, imports_it)) continue;
      return Excused{printable(replaced(excuse.message, "{}", match.group)),
                     excuse.is_import ? match.group : ""};
    }
  }
  return std::nullopt;
}

/// What a known-good program says, if it too fails with this toolchain, sandbox and limits.
std::optional<std::string> failure_of_control(const Language& language, const Plan& plan,
                                              bool as_function) try {
  const Judge& judge = plan.task.judge;
  const Sources control{
      {fmt::format("known_good{}", language.extension()),
       as_function ? replaced(language.caller.known_good, "JUGBASE_CALL", judge.function.name)
                   : std::string(language.known_good)}};
  CompiledSolution program(control, language, plan.task, plan.building, false, interrupted);
  const std::unique_ptr<Runner> runner = program.new_runner({}, 0);
  const Run run = runner->run({{plan.task.problem.samples[0]}}, runner->limits(), interrupted);
  if (run.ending.clean() && run.output == (as_function ? "true\n" : "1\n")) return std::nullopt;
  const std::string said =
      telling_lines(run.errors + run.output, program.build(BuildKind::plain)->names);
  return said.empty() ? run.ruling.reason + '\n' : said;
} catch (const CompileError& error) {
  const std::string said = telling_lines(error.diagnostics, error.names);
  return said.empty() ? "its compiler fails, and says nothing\n" : said;
}

/// Looks at a failure that came before any input had passed.
Report unless_machine_fails(Report report, const Sources& sources, const Language& language,
                            const Plan& plan) {
  const bool gave_answers = report.verdict == Verdict::wrong_answer ||
                            report.verdict == Verdict::invalid_moves ||
                            report.verdict == Verdict::undefined_behaviour;
  if (gave_answers || report.findings.seen.passes > 0 || interrupted()) return report;
  const std::string_view function = plan.task.judge.function.name;
  const bool has_function = !function.empty() && mentions(sources[0].text, function);
  if (has_function && language.caller.file.empty()) {
    return {.message = lacks_caller(function) + '\n'};
  }
  const char* const cure =
      plan.building.confined
          ? "; if it works by hand, isolation is the cause, which --unconfined lifts"
          : "";
  if (language.known_good.empty()) {
    if (plan.building.confined && breaks_down(report)) {
      report.notes.emplace_back(
          "if it works by hand, isolation may be the cause: try --unconfined");
    }
    return report;
  }
  const std::optional<std::string> said = failure_of_control(language, plan, has_function);
  if (!said) return report;
  return {.message =
              fmt::format("a known-good {} program fails here too, so mend that toolchain{}\n{}",
                          language.name, cure, *said)};
}

Report judge_in_one_version(Sources sources, const Language& language, const Plan& plan,
                            const Trial& trial) {
  Report report = trial(sources, language);
  const std::optional<Excused> first = excuse_for(report, sources, language);
  if (!first) {
    const bool is_accused = !report.passes() && report.verdict != Verdict::not_run;
    return is_accused ? unless_machine_fails(std::move(report), sources, language, plan) : report;
  }
  // A function from a repository often imports a part of it that the function never uses.
  std::optional<Excused> excuse = plan.task.judge.function.name.empty() ? std::nullopt : first;
  std::vector<std::string> notes;
  while (excuse && !excuse->missing.empty()) {
    std::string& text = sources[0].text;
    const std::vector<Match> lines = imports_of(excuse->missing, text, language);
    if (lines.empty()) break;
    for (const Match& line : lines) {
      const std::size_t start = text.rfind('\n', line.at) + 1;
      blank(text, start, end_of_statement(text, start) - start);
    }
    notes.push_back(fmt::format("it ran without its import of {}, which is not here",
                                printable(excuse->missing)));
    report = trial(sources, language);
    if (!breaks_down(report)) {
      report.notes.insert(report.notes.begin(), notes.begin(), notes.end());
      return report;
    }
    excuse = excuse_for(report, sources, language);
  }
  return {.message = first->message + '\n'};
}

}  // namespace

Report judge_fairly(const Sources& sources, const Language& language, const Plan& plan,
                    const Trial& trial) {
  Report report = judge_in_one_version(sources, language, plan, trial);
  if (language.older == nullptr || report.passes() || interrupted()) return report;
  const std::string code = code_of(sources[0].text, language.syntax);
  if (!has_match(code, language.older_signs) || has_match(code, language.newer_signs)) {
    return report;
  }
  const std::string_view tool = language.older->declaration;
  try {
    Report older = judge_in_one_version(sources, *language.older, plan, trial);
    // The version in which it gets further is the one that it was written for.
    if (breaks_down(older) && older.verdict != Verdict::not_run && !breaks_down(report)) {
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
