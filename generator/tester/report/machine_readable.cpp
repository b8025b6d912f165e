#include "tester/report/machine_readable.hpp"

#include <fmt/format.h>

#include "cli/framework/json.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"
#include "tester/report/fault_text.hpp"
#include "tester/report/report.hpp"

namespace jugbase::cli {
namespace {

/// How many inputs passed under the sanitizers.
std::uint64_t sanitized_inputs(const Report& report) {
  const Ledger& ledger = report.findings.ledger;
  const auto widest = std::ranges::find(ledger, BuildKind::sanitized, &Obligation::build);
  return widest != ledger.end() ? widest->tried : 0;
}

Json fault_json(const Solution& solution, const Plan& plan, const Report& report) {
  const Run& fault = *report.fault();
  const std::vector<Input> listed =
      fault.cases.size() > kMostListedCases ? std::vector{fault.cases.back()} : fault.cases.list();
  Json cases;
  for (const Input& input : listed) {
    cases.push_back(input_json(plan.task.problem, input));
  }
  const std::string cause = cause_text(report);
  return {{"input", cases.back()},
          {"cases", cases},
          {"reason", reason_of(fault)},
          {"expected", expected_output(plan.task, fault)},
          {"actual", fault.output.substr(0, 1 << 20)},
          {"cause", cause.empty() ? Json() : Json(cause)},
          {"errors", report.errors},
          {"command", repeating_command(solution, plan, report)}};
}

}  // namespace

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

std::string report_csv(const Solution& solution, const Plan& plan, const Report& report) {
  const Findings& findings = report.findings;
  std::vector<std::string> notes = report.notes;
  if (!report.message.empty()) notes.emplace_back(first_line(report.message));
  return fmt::format(
      "{},{},{},{},{},{},{},{:.2f},{},{}\n", csv_field(solution.path.native()),
      name_of(report.verdict), findings.seen.checked, plan.total(),
      report.fault() != nullptr ? plan.task.problem.text(report.fault()->cases.back()) : "",
      findings.smallest.is_smallest, csv_field(cause_text(report)), report.seconds,
      csv_field(joined(notes, "; ")), csv_field(joined(unproved(report), "; ")));
}

}  // namespace jugbase::cli
