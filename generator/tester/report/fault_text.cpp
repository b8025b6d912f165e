#include "tester/report/fault_text.hpp"

#include <fmt/format.h>

#include "cli/framework/arguments.hpp"
#include "cli/framework/terminal.hpp"
#include "puzzle/route_writer.hpp"
#include "solvers/walkthrough.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"
#include "tester/report/output_text.hpp"

namespace jugbase::cli {
namespace {

std::string cases_text(const Problem& problem, std::span<const Input> cases) {
  std::vector<std::string> texts;
  for (const Input& input : cases) texts.push_back(problem.text(input));
  return joined(texts, ", ");
}

/// A route to a target that a wrong answer misses. It is left out where the answer is the cost of
/// the input's own target, since the expected output then says enough.
std::string missed_pours(const Problem& problem, const Run& fault) {
  if (problem.kind.prints_cell() || fault.ruling.verdict != Verdict::wrong_answer) return "";
  const Input& input = fault.cases.back();
  const Walkthrough found = walk_through(problem, input);
  const std::vector<int>& targets = found.finding.targets;
  const auto missed = std::ranges::find_if(targets, [&](int target) {
    return !problem.kind.is_list || std::ranges::count(fault.ruling.answer, target) == 0;
  });
  if (missed == targets.end()) return "";

  constexpr std::size_t kMostMoves = 20;
  const Route& route = found.routes[static_cast<std::size_t>(missed - targets.begin())];
  Text text;
  text.append(fmt::format("\n  This reaches {}:\n", *missed));
  RouteWriter(found.puzzle).append_table(route, text, kMostMoves);
  if (route.steps.size() > kMostMoves) {
    text.append(fmt::format("  For every move: {}\n", problem.solve_command(input)));
  }
  return std::string(text.view());
}

}  // namespace

std::string where_it_fails(const Problem& problem, const Run& fault) {
  std::string text = "on " + problem.text(fault.cases.back());
  if (fault.cases.size() == 1) return text;
  return fmt::format("{} after {}", text,
                     fault.cases.size() == 2 ? problem.text(fault.cases[0])
                                             : counted(fault.cases.size() - 1, "other case"));
}

std::string reason_of(const Run& fault) {
  if (verdict_on(fault) != Verdict::undefined_behaviour) return fault.ruling.text();
  if (fault.ruling.verdict == Verdict::undefined_behaviour) {
    return "it passes only by luck: the checked build reports a fault";
  }
  return "it passes only by luck: when unset memory holds garbage, " + fault.ruling.reason;
}

std::string cause_text(const Report& report) {
  const std::optional<Cause>& cause = report.findings.explanation.cause;
  if (!cause) return "";
  return cause->place.empty() ? cause->what : fmt::format("{}: {}", cause->place, cause->what);
}

std::string expected_output(const Task& task, const Run& fault) {
  // A run of rows keeps only its last answer as its output.
  const std::vector<Input> cases =
      fault.cases.in_rows() ? std::vector{fault.cases.back()} : fault.cases.list();
  return Checker(task).expected(cases, fault.output);
}

std::string repeating_command(const Solution& solution, const Plan& plan, const Report& report) {
  const Run& fault = *report.fault();
  const auto& [compile, run] = plan.building.commands;
  std::string command =
      fmt::format("{} test {} {}", invocation("jugbase-gen"), plan.task.name(),
                  path_argument(solution.helpers.empty() ? solution.path : solution.folder));
  if (report.findings.explanation.needs_hash_seed) {
    command = fmt::format("PYTHONHASHSEED={} {}", fault.setup.hash_seed, command);
  }
  command += fault.cases.size() > kMostListedCases
                 ? fmt::format(" --limit {}", plan.limit)
                 : fmt::format(" --case '{}'", cases_text(plan.task.problem, fault.cases.list()));
  if (!plan.building.confined) command += " --unconfined";
  if (compile) command += " --compile " + shell_word(*compile);
  if (run) command += " --run " + shell_word(*run);
  return command;
}

std::string fault_details(const Solution& solution, const Plan& plan, const Report& report) {
  const Run& fault = *report.fault();
  const bool by_luck = report.verdict == Verdict::undefined_behaviour;
  std::string text = fmt::format("  {}\n", by_luck ? reason_of(fault) : fault.ruling.reason);
  if (!fault.ruling.route_fault.empty()) {
    text += fmt::format("  {}\n", replaced(fault.ruling.route_fault, "; move", "\n  move"));
  }
  if (const std::string cause = cause_text(report); !cause.empty()) {
    text += fmt::format("  cause: {}\n", cause);
  }
  if (!report.findings.smallest.narrowed) {
    text += "  time ran out before these cases could be narrowed down to one\n";
  } else if (fault.cases.size() > 1 && plan.only.empty()) {
    text += "  that case passes alone, so something is left over from before it\n";
  }
  if (plan.task.problem.least_limit(fault.cases.back()) > plan.task.judge.limit) {
    text += "  that input is beyond the judge's limit\n";
  }
  if (fault.ruling.verdict != Verdict::undefined_behaviour) {
    text += '\n' + side_by_side(expected_output(plan.task, fault), fault.output.substr(0, 4 << 20));
    text += missed_pours(plan.task.problem, fault);
  }
  if (!report.errors.empty()) {
    text += "\n  On standard error:\n" + indented(report.errors, "    ");
  }
  return text +
         fmt::format("\n  To see it again:\n    {}\n\n", repeating_command(solution, plan, report));
}

}  // namespace jugbase::cli
