#include "tester/report/report.hpp"

#include <fmt/format.h>

#include "cli/framework/arguments.hpp"
#include "cli/framework/json.hpp"
#include "cli/framework/terminal.hpp"
#include "puzzle/route_writer.hpp"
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

/// The cases of a failing run. Of rows that are too many to write out, only the last.
std::vector<Input> listed_cases(const Run& fault) {
  return fault.cases.size() > kMostListedCases ? std::vector{fault.cases.back()}
                                               : fault.cases.list();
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

std::string where_it_fails(const Problem& problem, const Run& fault) {
  std::string text = "on " + problem.text(fault.cases.back());
  if (fault.cases.size() == 1) return text;
  return fmt::format("{} after {}", text,
                     fault.cases.size() == 2 ? problem.text(fault.cases[0])
                                             : counted(fault.cases.size() - 1, "other case"));
}

std::string scope_of_pass(const Plan& plan, const Report& report) {
  const std::string checked = counted(report.findings.seen.checked, "input");
  if (report.verdict == Verdict::correct) return "on all " + checked;
  if (!plan.only.empty() && report.findings.seen.checked == plan.only.size()) {
    return "on " +
           (plan.only.size() == 1 ? plan.task.problem.text(plan.only[0]) : "those " + checked);
  }
  if (report.findings.seen.checked == plan.total() && plan.only.empty()) {
    return fmt::format("(right on all {} up to {})", checked, plan.limit);
  }
  const int covered = report.findings.covered_limit;
  const bool covers = covered > 0 && plan.task.problem.layout.input_count(as_size(covered)) > 0;
  return fmt::format("on {} of {}{}", grouped(report.findings.seen.checked),
                     counted(plan.proof_total(), "input"),
                     covers ? fmt::format(", with all up to {}", covered) : "");
}

/// What follows the verdict: "on all 4,950 inputs", "on 6 2 4, after 4 1 3".
std::string scope(const Plan& plan, const Report& report) {
  if (report.fault() == nullptr) return scope_of_pass(plan, report);
  const Observations& seen = report.findings.seen;
  std::string text = where_it_fails(plan.task.problem, *report.fault());
  if (plan.all) {
    text += fmt::format(" ({} of {})", grouped(seen.failures), counted(seen.checked, "input"));
  }
  if (plan.only.empty()) {
    text += report.fault()->cases.size() > 1       ? ", the shortest run found"
            : report.findings.smallest.is_smallest ? ", the smallest that fails"
                                                   : ", the smallest found so far";
  }
  return text;
}

/// Of rows, the output holds only the last answer.
std::string expected_for(const Plan& plan, const Run& fault) {
  return Checker(plan.task).expected(
      fault.cases.in_rows() ? std::vector{fault.cases.back()} : fault.cases.list(), fault.output);
}

std::string reason_of(const Report& report) {
  const Run& fault = *report.fault();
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

std::string fault_details(const Solution& solution, const Plan& plan, const Report& report) {
  const Run& fault = *report.fault();
  const bool by_luck = report.verdict == Verdict::undefined_behaviour;
  std::string text = fmt::format("  {}\n", by_luck ? reason_of(report) : fault.ruling.reason);
  if (!fault.ruling.route_fault.empty())
    text += fmt::format("  {}\n", replaced(fault.ruling.route_fault, "; move", "\n  move"));
  if (const std::string cause = cause_text(report); !cause.empty()) {
    text += fmt::format("  cause: {}\n", cause);
  }
  if (!report.findings.smallest.narrowed) {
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
         fmt::format("\n  To see it again:\n    {}\n\n", repeating_command(solution, plan, report));
}

/// How to get further than a run that was not a proof, if it was long enough to show its pace.
std::string advice(const Plan& plan, const Report& report) {
  const Ledger& ledger = report.findings.ledger;
  const bool tried_all = report.findings.seen.checked == plan.proof_total();
  if (tried_all || !plan.only.empty() || report.seconds < 1) return "";
  const auto seconds_up_to = [&](int limit) {
    Plan whole = plan;
    whole.limit = limit;
    whole.count.reset();
    return seconds_to_prove(whole, report.traits, ledger);
  };
  const double proof = seconds_up_to(std::max(plan.limit, plan.task.judge.limit));
  const bool below_limit = plan.limit < plan.task.judge.limit;
  // Larger inputs may take longer than those which it has met.
  const bool met_small_ones = below_limit || ledger[0].check == Check::one_pass;
  const std::string estimate = fmt::format("  a proof would take about {}{}", duration(proof),
                                           met_small_ones ? " or more" : "");
  if (proof < 3600) {
    return fmt::format("{}: give --budget 0{}{}\n", estimate, below_limit ? " and no --limit" : "",
                       plan.count ? " and no --count" : "");
  }
  int limit = 2;
  while (seconds_up_to(limit + 1) < kDefaultBudget / 2) ++limit;
  if (limit <= report.findings.covered_limit) return estimate + '\n';
  return fmt::format("{}; --limit {} finishes within the default budget\n", estimate, limit);
}

/// The inputs that passed under the sanitizers.
std::uint64_t sanitized_inputs(const Report& report) {
  const Ledger& ledger = report.findings.ledger;
  const auto widest = std::ranges::find(ledger, BuildKind::sanitized, &Obligation::build);
  return widest != ledger.end() ? widest->tried : 0;
}

/// Which obligations have passed, and what the others lack.
std::string ledger_lines(const Report& report) {
  std::vector<std::string> passed;
  for (const Obligation& obligation : report.findings.ledger) {
    if (obligation.status() != Obligation::Status::passed) continue;
    passed.push_back(fmt::format("{} ({})", obligation.name(), grouped(obligation.owed)));
  }
  std::string text;
  for (std::string_view label = "passed:"; const std::string& line : passed) {
    text += fmt::format("  {:9} {}\n", std::exchange(label, ""), line);
  }
  for (std::string_view label = "unproved:"; const std::string& line : unproved(report)) {
    text += fmt::format("  {:9} {}\n", std::exchange(label, ""), line);
  }
  return text;
}

std::string effort(const Plan& plan, const Report& report) {
  const Observations& seen = report.findings.seen;
  std::string text;
  if (report.fault() == nullptr && seen.slowest) {
    text += fmt::format("  slowest case {}, in {} of {:g} s; peak memory {:.1f} MB of {} MB{}\n",
                        plan.task.problem.text(seen.slowest->input),
                        duration(seen.slowest->run->ending.cpu_seconds), report.limits.cpu_seconds,
                        megabytes(seen.peak_bytes), report.limits.memory_bytes >> 20,
                        report.limits_are_guessed ? "; the limits are our own guess" : "");
  }
  text += fmt::format("  {} in {}, with the {} runner\n", counted(seen.checked, "input"),
                      duration(report.seconds), report.runner);
  if (seen.timeouts >= kMaxTimeouts) {
    text += fmt::format("  gave up after {} timeouts, with {} not run\n", kMaxTimeouts,
                        counted(plan.total() - seen.checked, "input"));
  }
  return report.verdict == Verdict::no_fault_found ? text + advice(plan, report) : text;
}

Json fault_json(const Solution& solution, const Plan& plan, const Report& report) {
  const Run& fault = *report.fault();
  Json cases;
  for (const Input& input : listed_cases(fault)) {
    cases.push_back(input_json(plan.task.problem, input));
  }
  const std::string cause = cause_text(report);
  return {{"input", cases.back()},
          {"cases", cases},
          {"reason", reason_of(report)},
          {"expected", expected_for(plan, fault)},
          {"actual", fault.output.substr(0, 1 << 20)},
          {"cause", cause.empty() ? Json() : Json(cause)},
          {"errors", report.errors},
          {"command", repeating_command(solution, plan, report)}};
}

}  // namespace

std::string cause_text(const Report& report) {
  const std::optional<Cause>& cause = report.findings.explanation.cause;
  if (!cause) return "";
  return cause->place.empty() ? cause->what : fmt::format("{}: {}", cause->place, cause->what);
}

std::vector<std::string> unproved(const Report& report) {
  std::vector<std::string> texts;
  if (report.verdict != Verdict::no_fault_found) return texts;
  for (const Obligation& obligation : report.findings.ledger) {
    if (obligation.status() == Obligation::Status::open) texts.push_back(what_is_left(obligation));
  }
  return texts;
}

std::string fault_so_far(const Problem& problem, const Run& fault) {
  return fmt::format("{} {}, so far", name_of(verdict_on(fault)), where_it_fails(problem, fault));
}

std::string full_report(const Solution& solution, const Plan& plan, const Report& report) {
  std::string text =
      fmt::format("{}: {}", shell_word(solution.path.native()), painted(report.verdict));
  if (report.runner.empty()) return text + '\n' + indented(report.message, "  ") + notes_of(report);
  text += fmt::format(" {}\n", scope(plan, report));
  if (report.fault() == nullptr && !report.findings.seen.output.empty()) {
    text += "  its output is right:\n" + shown_output(report.findings.seen.output);
  }
  text += report.fault() != nullptr ? fault_details(solution, plan, report) : ledger_lines(report);
  return text + notes_of(report) + effort(plan, report);
}

std::string report_row(const Solution& solution, const Plan& plan, const Report& report) {
  const std::string& message = report.message;
  std::string text = fmt::format(
      "{} {}  {}\n{}", painted(report.verdict, 14), shell_word(solution.path.native()),
      report.runner.empty() ? message.substr(0, message.find('\n')) : scope(plan, report),
      notes_of(report));
  // Where it has had fewer inputs than a proof takes, their count already says what is left.
  const std::vector<std::string> left = unproved(report);
  if (!left.empty() && report.findings.seen.checked == plan.proof_total()) {
    text += fmt::format("  note: unproved: {}\n", joined(left, "; "));
  }
  return text;
}

std::string report_json(const Solution& solution, const Plan& plan, const Report& report) {
  const Findings& findings = report.findings;
  const std::optional<Result>& slowest = findings.seen.slowest;
  return json_line(
      {{"solution", solution.path.native()},
       {"verdict", name_of(report.verdict)},
       {"checked", findings.seen.checked},
       {"total", plan.total()},
       {"failures", findings.seen.failures},
       {"smallest", report.fault() != nullptr ? fault_json(solution, plan, report) : Json()},
       {"smallest_proven", findings.smallest.is_smallest},
       {"unproved", unproved(report)},
       {"runner", report.runner.empty() ? Json() : Json(report.runner)},
       {"seconds", report.seconds},
       {"covered_limit", findings.covered_limit},
       {"sanitized", sanitized_inputs(report)},
       {"slowest_input", slowest ? input_json(plan.task.problem, slowest->input) : Json()},
       {"slowest_seconds", slowest ? slowest->run->ending.cpu_seconds : 0},
       {"peak_megabytes", megabytes(findings.seen.peak_bytes)},
       {"message", report.message},
       {"notes", report.notes}});
}

}  // namespace jugbase::cli
