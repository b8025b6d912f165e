#include <charconv>
#include <climits>
#include <cstring>

#include "build/interrupt.hpp"
#include "cli/commands.hpp"
#include "cli/framework/output.hpp"
#include "cli/options.hpp"
#include "support/quote.hpp"
#include "tester/report/report.hpp"
#include "tester/report/summary.hpp"

namespace jugbase::cli {
namespace {

int status_of(Verdict verdict) {
  if (verdict == Verdict::not_run) return kFailed;
  return verdict == Verdict::correct || verdict == Verdict::no_fault_found ? kDone : kFound;
}

/// Without quotes, --case takes one number, and the others pass for solutions.
void require_quotes(std::string numbers, std::span<const std::string> paths) {
  const std::size_t given = numbers.size();
  for (const std::string& path : paths) {
    const bool is_number = path.find_first_not_of("0123456789,") == std::string::npos;
    if (is_number && !std::filesystem::exists(path)) numbers += ' ' + path;
  }
  if (numbers.size() > given) {
    throw Error("put the numbers in quotes: --case " + shell_word(numbers));
  }
}

int test(CommandLine& line) {
  ScopeOptions scope(line, false);
  std::vector<std::string> paths;
  std::optional<double> budget;
  std::optional<std::string> only;
  bool all = false;
  bool sanitize = false;
  bool json = false;
  bool csv = false;
  std::optional<int> count;
  line.positionals("SOLUTION", paths, true, "A source file, an executable, or a folder of sources");
  line.flag("--all", all, "Go on after a fault, and count them");
  line.seconds("--budget", budget, "For each solution (default: 60; none with --all or 0)");
  line.number("--count", count, 1, INT_MAX,
              "Try the first N inputs of the fixed order, with no budget");
  line.text("--case", only, "Run only this, such as '3 5 4'");
  line.flag("--sanitize", sanitize, "Give the checked build of C or C++ every input, not a sample");
  line.flag("--json", json, "Print one JSON object a solution");
  line.flag("--csv", csv, "Print a header, and one row a solution");
  RunOptions running(line);
  line.parse();
  if (json && csv) throw Error("choose one of --json and --csv");
  if (count && (only || budget.value_or(0) > 0)) {
    throw Error("--count goes with neither --budget nor --case");
  }

  Plan plan = running.plan(scope);
  plan.budget = budget.value_or(all || count ? 0 : kDefaultBudget);
  plan.all = all;
  if (count) plan.count = *count;
  plan.sanitize = sanitize;
  const Problem& problem = plan.task.problem;
  if (only) {
    require_quotes(*only, paths);
    plan.only = cases_in(problem, {&*only, 1}, plan.task.judge.most_cases);
    for (const Input& input : plan.only) problem.require_within_ceiling(input);
    plan.building.uses_driver = false;
    // The command that repeats a fault of Python's sets this, if the fault needs it.
    if (const char* const seed = std::getenv("PYTHONHASHSEED")) {
      std::from_chars(seed, seed + std::strlen(seed), plan.hash_seed);
    }
  }

  const std::vector<Solution> solutions = solutions_in(paths, plan);
  const bool one_file = paths.size() == 1 && solutions.size() == 1 &&
                        (solutions[0].path == paths[0] || !solutions[0].helpers.empty());
  const auto show = json ? report_json : csv ? report_csv : one_file ? full_report : report_row;
  if (csv) print(kCsvHeader);

  catch_interrupts();
  int status = kDone;
  std::map<Verdict, std::size_t> verdicts;
  for (const Solution& solution : solutions) {
    const Report report = examine_with_progress(solution, plan);
    print(show(solution, plan, report));
    ++verdicts[report.verdict];
    status = std::max(status, status_of(report.verdict));
  }
  if (show == report_row) print(totals(verdicts));
  return status;
}

}  // namespace

constinit const Command kTest{
    .name = "test",
    .summary = "Prove a program right on every input, or find the smallest that breaks it",
    .examples =
        "  jugbase-gen test pots mine.cpp\n"
        "  jugbase-gen test pots mine.rb --run 'ruby {source}'\n"
        "  jugbase-gen test cola class/ --count 2000 --csv\n",
    .run = test,
};

}  // namespace jugbase::cli
