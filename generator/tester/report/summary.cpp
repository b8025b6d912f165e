#include "tester/report/summary.hpp"

#include <fmt/format.h>

#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "tester/report/report.hpp"

namespace jugbase::cli {

std::string report_csv(const Solution& solution, const Plan& plan, const Report& report) {
  const Findings& findings = report.findings;
  std::vector<std::string> notes = report.notes;
  if (!report.message.empty()) notes.push_back(report.message.substr(0, report.message.find('\n')));
  return fmt::format(
      "{},{},{},{},{},{},{},{:.2f},{},{}\n", csv_field(solution.path.native()),
      name_of(report.verdict), findings.seen.checked, plan.total(),
      report.fault() != nullptr ? plan.task.problem.text(report.fault()->cases.back()) : "",
      findings.smallest.is_smallest, csv_field(cause_text(report)), report.seconds,
      csv_field(joined(notes, "; ")), csv_field(joined(unproved(report), "; ")));
}

std::string totals(const std::map<Verdict, std::size_t>& verdicts) {
  std::size_t all = 0;
  std::vector<std::string> parts;
  for (const auto& [verdict, count] : verdicts) {
    all += count;
    parts.insert(parts.begin(), fmt::format("{} {}", grouped(count), name_of(verdict)));
  }
  return fmt::format("{}: {}\n", counted(all, "solution"), joined(parts, ", "));
}

}  // namespace jugbase::cli
