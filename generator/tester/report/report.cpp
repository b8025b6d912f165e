#include "tester/report/report.hpp"

#include <fmt/core.h>

#include "cli/framework/json.hpp"
#include "cli/framework/program.hpp"
#include "cli/framework/terminal.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "tester/report/side_by_side.hpp"
#include "tester/runners/diagnosis.hpp"

namespace jugbase::cli {
namespace {

std::string cases_text(const Problem& problem, std::span<const Input> cases) {
  std::vector<std::string> texts;
  for (const Input& input : cases) texts.push_back(problem.text(input));
  return joined(texts, ", ");
}

std::string repeating_command(const Solution& solution, const Plan& plan, const Fault& fault) {
  return fmt::format("{} test {} {} --case '{}'{}", invocation("jugbase-gen"), plan.task.name(),
                     path_argument(solution.path), cases_text(plan.task.problem, fault.cases),
                     plan.sanitize ? " --sanitize" : "");
}

/// A tool's `text`, with the solution's own name for that of its copy.
std::string renamed(const std::string& text, const Solution& solution) {
  return with_source_name(text, printable(solution.path.filename().native()));
}

std::string indented(std::string_view lines, std::string_view margin) {
  std::string text;
  for (const char c : lines) (text += text.empty() || text.back() == '\n' ? margin : "") += c;
  return text;
}

std::string painted(Verdict verdict, std::size_t width = 0) {
  const Colour colour = verdict == Verdict::correct ? Colour::green
                        : verdict == Verdict::no_fault_found || verdict == Verdict::not_run
                            ? Colour::yellow
                            : Colour::red;
  return coloured(fmt::format("{:{}}", name_of(verdict), std::max(width, std::size_t{1})), colour);
}

/// What follows the verdict: "on all 4,950 inputs", "on 6 2 4, after 4 1 3".
std::string scope(const Plan& plan, const Report& report) {
  const Problem& problem = plan.task.problem;
  const Findings& findings = report.findings;
  if (report.verdict == Verdict::correct) return "on all " + counted(findings.checked, "input");
  if (!findings.smallest) {
    return fmt::format("on {} of {}", grouped(findings.checked),
                       counted(plan.proof_total(), "input"));
  }
  const std::span<const Input> cases = findings.smallest->fault->cases;
  std::string text = "on " + problem.text(cases.back());
  if (cases.size() == 2) text += " after " + problem.text(cases[0]);
  if (cases.size() > 2) text += " after " + counted(cases.size() - 1, "other case");
  if (plan.all) {
    text +=
        fmt::format(" ({} of {})", grouped(findings.failures), counted(findings.checked, "input"));
  }
  if (plan.only.empty()) {
    text += findings.smallest_proven ? ", the smallest that fails" : ", the smallest found so far";
  }
  return text;
}

std::string fault_details(const Solution& solution, const Plan& plan, const Fault& fault) {
  std::string text = fmt::format("  {}\n", fault.ruling.reason);
  if (!fault.ruling.wrong_move.empty()) text += fmt::format("  {}\n", fault.ruling.wrong_move);
  if (!fault.narrowed) {
    text += "  time ran out before these cases could be narrowed down to one\n";
  } else if (fault.cases.size() > 1) {
    text += "  that case passes alone, so something is left over from before it\n";
  }
  if (plan.task.problem.extent(fault.cases.back()) > plan.task.judge.limit) {
    text += "  that input is beyond the judge's limit\n";
  }
  text += '\n' + side_by_side(fault.expected, fault.output);
  if (!fault.errors.empty()) {
    text += "\n  On standard error:\n" + indented(renamed(fault.errors, solution), "    ");
  }
  return text +
         fmt::format("\n  To see it again:\n    {}\n\n", repeating_command(solution, plan, fault));
}

std::string effort(const Plan& plan, const Report& report) {
  const Findings& findings = report.findings;
  std::string text =
      fmt::format("  {} in {}, with the {} runner\n", counted(findings.checked, "input"),
                  duration(report.seconds), report.runner);
  if (findings.timeouts >= kMaxTimeouts) {
    text += fmt::format("  gave up after {} timeouts, with {} not run\n", kMaxTimeouts,
                        counted(plan.total() - findings.checked, "input"));
  }
  if (report.verdict == Verdict::no_fault_found && plan.only.empty() && findings.checked > 0) {
    const double share =
        static_cast<double>(findings.checked) / static_cast<double>(plan.proof_total());
    text += fmt::format("  at this pace a proof takes {}: give --budget 0{}\n",
                        duration(report.seconds / share),
                        plan.limit < plan.task.judge.limit ? " and no --limit" : "");
  }
  return text;
}

}  // namespace

std::string full_report(const Solution& solution, const Plan& plan, const Report& report) {
  std::string text =
      fmt::format("{}: {}", shell_word(solution.path.native()), painted(report.verdict));
  if (report.runner.empty()) return text + '\n' + indented(renamed(report.message, solution), "  ");
  text += fmt::format(" {}\n", scope(plan, report));
  if (report.findings.smallest) {
    text += fault_details(solution, plan, *report.findings.smallest->fault);
  }
  for (const std::string& note : report.notes) text += fmt::format("  note: {}\n", note);
  return text + effort(plan, report);
}

std::string report_row(const Solution& solution, const Plan& plan, const Report& report) {
  const std::string message = renamed(report.message, solution);
  return fmt::format(
      "{} {}  {}\n", painted(report.verdict, 14), shell_word(solution.path.native()),
      report.runner.empty() ? message.substr(0, message.find('\n')) : scope(plan, report));
}

std::string report_json(const Solution& solution, const Plan& plan, const Report& report) {
  const Problem& problem = plan.task.problem;
  const Findings& findings = report.findings;
  Json smallest;
  if (findings.smallest) {
    const Fault& fault = *findings.smallest->fault;
    Json cases;
    for (const Input& input : fault.cases) cases.push_back(input_json(problem, input));
    smallest = {{"input", cases.back()},
                {"cases", cases},
                {"reason", fault.ruling.text()},
                {"expected", fault.expected},
                {"actual", fault.output},
                {"errors", renamed(fault.errors, solution)},
                {"command", repeating_command(solution, plan, fault)}};
  }
  return json_line({{"solution", solution.path.native()},
                    {"verdict", name_of(report.verdict)},
                    {"checked", findings.checked},
                    {"total", plan.total()},
                    {"failures", findings.failures},
                    {"smallest", smallest},
                    {"smallest_proven", findings.smallest_proven},
                    {"runner", report.runner.empty() ? Json() : Json(report.runner)},
                    {"seconds", report.seconds},
                    {"message", renamed(report.message, solution)},
                    {"notes", report.notes}});
}

}  // namespace jugbase::cli
