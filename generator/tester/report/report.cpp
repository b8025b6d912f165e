#include "tester/report/report.hpp"

#include <fmt/format.h>

#include "cli/framework/terminal.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"
#include "tester/report/fault_text.hpp"
#include "tester/report/output_text.hpp"

namespace jugbase::cli {
namespace {

std::string coloured_verdict(Verdict verdict, std::size_t width = 1) {
  Colour colour = Colour::red;
  if (verdict == Verdict::correct) colour = Colour::green;
  if (verdict == Verdict::no_fault_found || verdict == Verdict::not_run) colour = Colour::yellow;
  return coloured(fmt::format("{:{}}", name_of(verdict), width), colour);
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

/// What follows the verdict: "on all 4,950 inputs", "on 6 2 4 after 4 1 3".
std::string scope(const Plan& plan, const Report& report) {
  if (report.fault() == nullptr) return scope_of_pass(plan, report);
  const Observations& seen = report.findings.seen;
  std::string text = where_it_fails(plan.task.problem, *report.fault());
  if (plan.all) {
    text += fmt::format(" ({} of {})", grouped(seen.failures), counted(seen.checked, "input"));
  }
  if (!plan.only.empty()) return text;
  if (report.fault()->cases.size() > 1) return text + ", the shortest run found";
  if (report.findings.smallest.is_smallest) return text + ", the smallest that fails";
  return text + ", the smallest found so far";
}

std::string notes_of(const Report& report) {
  std::string text;
  for (const std::string& note : report.notes) text += fmt::format("  note: {}\n", note);
  return text;
}

/// Says how long a proof would take, and which options give one. A short run shows too little.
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

/// Which obligations have passed, and what the others lack.
std::string ledger_lines(const Report& report) {
  std::string text;
  for (std::string_view label = "passed:"; const Obligation& obligation : report.findings.ledger) {
    if (obligation.status() != Obligation::Status::passed) continue;
    text += fmt::format("  {:9} {} ({})\n", std::exchange(label, ""), obligation.name(),
                        grouped(obligation.owed));
  }
  for (std::string_view label = "unproved:"; const std::string& line : unproved(report)) {
    text += fmt::format("  {:9} {}\n", std::exchange(label, ""), line);
  }
  return text;
}

/// The time and the memory that the solution took, and the time that the test took.
std::string usage_lines(const Plan& plan, const Report& report) {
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

}  // namespace

std::vector<std::string> unproved(const Report& report) {
  std::vector<std::string> texts;
  if (report.verdict != Verdict::no_fault_found) return texts;
  for (const Obligation& obligation : report.findings.ledger) {
    if (obligation.status() == Obligation::Status::open) texts.push_back(what_is_left(obligation));
  }
  return texts;
}

std::string full_report(const Solution& solution, const Plan& plan, const Report& report) {
  std::string text =
      fmt::format("{}: {}", shell_word(solution.path.native()), coloured_verdict(report.verdict));
  if (report.runner.empty()) return text + '\n' + indented(report.message, "  ") + notes_of(report);
  text += fmt::format(" {}\n", scope(plan, report));
  if (report.fault() == nullptr && !report.findings.seen.output.empty()) {
    text += "  its output is right:\n" + shown_output(report.findings.seen.output);
  }
  text += report.fault() != nullptr ? fault_details(solution, plan, report) : ledger_lines(report);
  return text + notes_of(report) + usage_lines(plan, report);
}

std::string report_row(const Solution& solution, const Plan& plan, const Report& report) {
  std::string text = fmt::format(
      "{} {}  {}\n{}", coloured_verdict(report.verdict, 14), shell_word(solution.path.native()),
      report.runner.empty() ? std::string(first_line(report.message)) : scope(plan, report),
      notes_of(report));
  // If it has run fewer inputs than a proof takes, the count in the row already shows what is left.
  const std::vector<std::string> left = unproved(report);
  if (!left.empty() && report.findings.seen.checked == plan.proof_total()) {
    text += fmt::format("  note: unproved: {}\n", joined(left, "; "));
  }
  return text;
}

}  // namespace jugbase::cli
