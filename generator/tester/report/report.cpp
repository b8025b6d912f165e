#include "tester/report/report.hpp"

#include <fmt/core.h>

#include "cli/framework/json.hpp"
#include "cli/framework/program.hpp"
#include "cli/framework/terminal.hpp"
#include "solvers/walkthrough.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "tester/report/side_by_side.hpp"

namespace jugbase::cli {
namespace {

std::string cases_text(const Problem& problem, std::span<const Input> cases) {
  std::vector<std::string> texts;
  for (const Input& input : cases) texts.push_back(problem.text(input));
  return joined(texts, ", ");
}

std::string repeating_command(const Solution& solution, const Plan& plan, const Run& fault) {
  std::string options = plan.confined ? "" : " --unconfined";
  if (plan.commands.compile) options += " --compile " + shell_word(*plan.commands.compile);
  if (plan.commands.run) options += " --run " + shell_word(*plan.commands.run);
  return fmt::format("{} test {} {} --case '{}'{}", invocation("jugbase-gen"), plan.task.name(),
                     path_argument(solution), cases_text(plan.task.problem, fault.cases), options);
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
  if (!findings.smallest && findings.checked == plan.total() &&
      plan.limit < plan.task.judge.limit && plan.only.empty()) {
    return fmt::format("(right on all {} up to {})", counted(findings.checked, "input"),
                       plan.limit);
  }
  if (!findings.smallest) {
    const bool covers =
        plan.task.problem.layout.input_count(as_size(std::max(report.covered_limit, 1))) > 0 &&
        report.covered_limit > 0;
    return fmt::format("on {} of {}{}", grouped(findings.checked),
                       counted(plan.proof_total(), "input"),
                       covers ? fmt::format(", with all up to {}", report.covered_limit) : "");
  }
  const std::span<const Input> cases = findings.smallest->cases;
  std::string text = "on " + problem.text(cases.back());
  if (cases.size() == 2) text += " after " + problem.text(cases[0]);
  if (cases.size() > 2) text += " after " + counted(cases.size() - 1, "other case");
  if (plan.all) {
    text +=
        fmt::format(" ({} of {})", grouped(findings.failures), counted(findings.checked, "input"));
  }
  if (plan.only.empty()) {
    text += cases.size() > 1           ? ", the shortest run found"
            : findings.smallest_proven ? ", the smallest that fails"
                                       : ", the smallest found so far";
  }
  return text;
}

std::string expected_for(const Plan& plan, const Run& fault) {
  return Checker(plan.task).expected(fault.cases, fault.output);
}

std::string reason_of(const Report& report) {
  const Run& fault = *report.findings.smallest;
  if (report.verdict != Verdict::undefined_behaviour) return fault.ruling.text();
  return "it passes only by luck: " +
         (fault.ruling.verdict == Verdict::undefined_behaviour
              ? "the checked build reports a fault"
              : "when unset memory holds garbage, " + fault.ruling.reason);
}

std::string notes_of(const Report& report) {
  std::string text;
  for (const std::string& note : report.notes) text += fmt::format("  note: {}\n", note);
  return text;
}

double megabytes(std::uint64_t bytes) { return static_cast<double>(bytes) / (1 << 20); }

/// The pours that reach what a wrong answer misses, where the judge's output does not show them.
std::string missed_pours(const Problem& problem, const Run& fault) {
  const bool shows_pours = problem.rules.question == Question::least_cost;
  if (shows_pours || fault.ruling.verdict != Verdict::wrong_answer) return "";
  const Input& input = fault.cases.back();
  const Walkthrough found = walk_through(problem, input);
  const auto missed = std::ranges::find_if(found.ways, [&](const Walkthrough::Way& way) {
    return problem.rules.question != Question::every_target ||
           std::ranges::count(fault.ruling.answer, way.target) == 0;
  });
  if (missed == found.ways.end()) return "";
  constexpr std::size_t kMostMoves = 20;
  std::string text =
      fmt::format("\n  This reaches {}:\n{}", missed->target, found.text(*missed, kMostMoves));
  if (missed->steps.size() > kMostMoves) {
    text += fmt::format("  For every move: {}\n", problem.solve_command(input));
  }
  return text;
}

std::string fault_details(const Solution& solution, const Plan& plan, const Report& report) {
  const Run& fault = *report.findings.smallest;
  const bool by_luck = report.verdict == Verdict::undefined_behaviour;
  std::string text = fmt::format("  {}\n", by_luck ? reason_of(report) : fault.ruling.reason);
  if (!fault.ruling.wrong_move.empty()) text += fmt::format("  {}\n", fault.ruling.wrong_move);
  if (report.cause) text += fmt::format("  cause: {}\n", cause_text(solution, *report.cause));
  if (!report.findings.narrowed) {
    text += "  time ran out before these cases could be narrowed down to one\n";
  } else if (fault.cases.size() > 1 && plan.only.empty()) {
    text += "  that case passes alone, so something is left over from before it\n";
  }
  if (plan.task.problem.extent(fault.cases.back()) > plan.task.judge.limit) {
    text += "  that input is beyond the judge's limit\n";
  }
  if (fault.ruling.verdict != Verdict::undefined_behaviour) {
    text += '\n' + side_by_side(expected_for(plan, fault), fault.output.substr(0, 4 << 20));
    text += missed_pours(plan.task.problem, fault);
  }
  if (!report.errors.empty()) {
    text += "\n  On standard error:\n" + indented(report.errors, "    ");
  }
  return text +
         fmt::format("\n  To see it again:\n    {}\n\n", repeating_command(solution, plan, fault));
}

/// How to get further than a run that was not a proof.
std::string advice(const Plan& plan, const Report& report, double pace) {
  const auto seconds_up_to = [&](int limit) {
    return pace * static_cast<double>(plan.task.problem.layout.input_count(as_size(limit)));
  };
  const double proof = seconds_up_to(std::max(plan.limit, plan.task.judge.limit));
  const std::string estimate = fmt::format("  a proof would take about {}", duration(proof));
  if (proof < 3600) {
    return fmt::format("{}: give --budget 0{}{}\n", estimate,
                       plan.limit < plan.task.judge.limit ? " and no --limit" : "",
                       plan.count ? " and no --count" : "");
  }
  int limit = 2;
  while (seconds_up_to(limit + 1) < kDefaultBudget / 2) ++limit;
  if (limit <= report.covered_limit) return estimate + '\n';
  return fmt::format("{}; --limit {} finishes within the default budget\n", estimate, limit);
}

std::string effort(const Plan& plan, const Report& report) {
  const Findings& findings = report.findings;
  std::string text;
  if (!findings.smallest) {
    text += fmt::format("  slowest case {} of {:g} s; peak memory {:.1f} MB of {} MB\n",
                        duration(findings.slowest_seconds), report.limits.cpu_seconds,
                        megabytes(findings.peak_bytes), report.limits.memory_bytes >> 20);
  }
  text += fmt::format("  {} in {}, with the {} runner", counted(findings.checked, "input"),
                      duration(report.seconds), report.runner);
  if (!findings.smallest && report.sanitized > 0) {
    text += fmt::format("; {} also with sanitizers", grouped(report.sanitized));
  }
  text += '\n';
  if (findings.timeouts >= kMaxTimeouts) {
    text += fmt::format("  gave up after {} timeouts, with {} not run\n", kMaxTimeouts,
                        counted(plan.total() - findings.checked, "input"));
  }
  if (report.verdict == Verdict::no_fault_found && report.pace) {
    text += advice(plan, report, *report.pace);
  }
  return text;
}

}  // namespace

std::string cause_text(const Solution& solution, const Cause& cause) {
  if (!cause.line) return cause.what;
  return fmt::format("{}:{}: {}", printable(solution.filename().native()), *cause.line, cause.what);
}

std::string full_report(const Solution& solution, const Plan& plan, const Report& report) {
  std::string text = fmt::format("{}: {}", shell_word(solution.native()), painted(report.verdict));
  if (report.runner.empty()) return text + '\n' + indented(report.message, "  ");
  text += fmt::format(" {}\n", scope(plan, report));
  if (report.findings.smallest) {
    text += fault_details(solution, plan, report);
  }
  return text + notes_of(report) + effort(plan, report);
}

std::string report_row(const Solution& solution, const Plan& plan, const Report& report) {
  const std::string& message = report.message;
  return fmt::format(
      "{} {}  {}\n{}", painted(report.verdict, 14), shell_word(solution.native()),
      report.runner.empty() ? message.substr(0, message.find('\n')) : scope(plan, report),
      notes_of(report));
}

std::string report_json(const Solution& solution, const Plan& plan, const Report& report) {
  const Problem& problem = plan.task.problem;
  const Findings& findings = report.findings;
  Json smallest;
  if (findings.smallest) {
    const Run& fault = *findings.smallest;
    Json cases;
    for (const Input& input : fault.cases) cases.push_back(input_json(problem, input));
    smallest = {{"input", cases.back()},
                {"cases", cases},
                {"reason", reason_of(report)},
                {"expected", expected_for(plan, fault)},
                {"actual", fault.output.substr(0, 1 << 20)},
                {"cause", report.cause ? Json(cause_text(solution, *report.cause)) : Json()},
                {"errors", report.errors},
                {"command", repeating_command(solution, plan, fault)}};
  }
  return json_line({{"solution", solution.native()},
                    {"verdict", name_of(report.verdict)},
                    {"checked", findings.checked},
                    {"total", plan.total()},
                    {"failures", findings.failures},
                    {"smallest", smallest},
                    {"smallest_proven", findings.smallest_proven},
                    {"runner", report.runner.empty() ? Json() : Json(report.runner)},
                    {"seconds", report.seconds},
                    {"covered_limit", report.covered_limit},
                    {"sanitized", report.sanitized},
                    {"slowest_seconds", findings.slowest_seconds},
                    {"peak_megabytes", megabytes(findings.peak_bytes)},
                    {"message", report.message},
                    {"notes", report.notes}});
}

}  // namespace jugbase::cli
