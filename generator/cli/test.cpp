#include <fmt/core.h>

#include "build/interrupt.hpp"
#include "cli/commands.hpp"
#include "cli/framework/output.hpp"
#include "cli/options.hpp"
#include "tester/report/report.hpp"

namespace jugbase::cli {
namespace {

int status_of(Verdict verdict) {
  if (verdict == Verdict::not_run) return kFailed;
  return verdict == Verdict::correct || verdict == Verdict::no_fault_found ? kDone : kFound;
}

int test(CommandLine& line) {
  ScopeOptions scope(line);
  std::vector<std::string> paths;
  std::optional<double> budget;
  std::optional<std::string> only;
  bool all = false;
  bool sanitize = false;
  bool json = false;
  line.positionals("SOLUTION", paths, true, "A source file, an executable, or a folder of sources");
  line.flag("--all", all, "Go on after a fault, and count them");
  line.seconds("--budget", budget, "For each solution (default: 60; none with --all or 0)");
  line.text("--case", only, "Run only this, such as '3 5 4'");
  line.flag("--sanitize", sanitize, "Give the checked build of C or C++ every input, not a sample");
  line.flag("--json", json, "Print one JSON object a solution");
  RunOptions running(line);
  line.parse();

  Plan plan = running.plan(scope);
  plan.budget = budget.value_or(all ? 0 : kDefaultBudget);
  plan.all = all;
  plan.sanitize = sanitize;
  const Problem& problem = plan.task.problem;
  if (only) {
    plan.only =
        cases_in(problem, {&*only, 1}, plan.task.judge.framing == Framing::single ? 1 : SIZE_MAX);
  }
  const std::vector<Solution> solutions = find_solutions(paths);
  const bool one_file = paths.size() == 1 && solutions[0].path == paths[0];
  const auto show = json ? report_json : one_file ? full_report : report_row;

  catch_interrupts();
  int status = kDone;
  for (const Solution& solution : solutions) {
    const Report report = examine_with_progress(solution, plan);
    print(show(solution, plan, report));
    status = std::max(status, status_of(report.verdict));
  }
  return status;
}

}  // namespace

constinit const Command kTest{
    .name = "test",
    .summary = "Prove a program right on every input, or find the smallest that breaks it",
    .examples =
        "  jugbase-gen test pots mine.cpp\n"
        "  jugbase-gen test pots mine.cpp --sanitize\n"
        "  jugbase-gen test cola class/ --json\n",
    .run = test,
};

}  // namespace jugbase::cli
