#include <fmt/format.h>

#include <charconv>
#include <climits>
#include <cstring>
#include <map>

#include "build/interrupt.hpp"
#include "cli/commands.hpp"
#include "cli/framework/output.hpp"
#include "cli/running.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"
#include "tester/report/machine_readable.hpp"
#include "tester/report/report.hpp"

namespace jugbase::cli {
namespace {

int status_of(const Report& report) {
  if (report.verdict == Verdict::not_run) return kFailed;
  return report.passes() ? kDone : kFound;
}

/// "3 solutions: 2 correct, 1 crash"
std::string totals(const std::map<Verdict, std::size_t>& verdicts) {
  std::size_t all = 0;
  std::vector<std::string> parts;
  for (const auto& [verdict, count] : verdicts) {
    all += count;
    parts.insert(parts.begin(), fmt::format("{} {}", grouped(count), name_of(verdict)));
  }
  return fmt::format("{}: {}\n", counted(all, "solution"), joined(parts, ", "));
}

/// Without quotes, --case takes only the first number, and the others look like names of solutions.
void require_quotes(std::string numbers, std::span<const std::string> paths) {
  const std::size_t given = numbers.size();
  for (const std::string& path : paths) {
    if (is_numeric(path) && !std::filesystem::exists(path)) numbers += ' ' + path;
  }
  if (numbers.size() > given) {
    throw Error("put the numbers in quotes: --case " + shell_word(numbers));
  }
}

struct TestOptions {
  Scope scope{.makes_table = false};
  RunOptions running;
  std::vector<std::string> paths;
  std::optional<double> budget;
  std::optional<int> count;
  std::optional<std::string> only;
  bool all = false;
  bool sanitize = false;
  bool json = false;
  bool csv = false;
};

Plan plan_of(const TestOptions& options) {
  if (options.count && (options.only || options.budget.value_or(0) > 0)) {
    throw Error("--count goes with neither --budget nor --case");
  }
  Plan plan = options.running.plan(options.scope);
  plan.budget = options.budget.value_or(options.all || options.count ? 0 : kDefaultBudget);
  plan.all = options.all;
  if (options.count) plan.count = *options.count;
  plan.sanitize = options.sanitize;
  if (!options.only) return plan;

  const Problem& problem = plan.task.problem;
  require_quotes(*options.only, options.paths);
  plan.only = cases_in(problem, {&*options.only, 1}, plan.task.judge.most_cases);
  for (const Input& input : plan.only) problem.require_within_ceiling(input);
  plan.building.uses_driver = false;
  // A report's command for repeating a fault sets this, if the fault depends on Python's hash seed.
  if (const char* const seed = std::getenv("PYTHONHASHSEED")) {
    std::from_chars(seed, seed + std::strlen(seed), plan.hash_seed);
  }
  return plan;
}

int test(const TestOptions& options) {
  const Plan plan = plan_of(options);
  const std::vector<std::string>& paths = options.paths;
  const std::vector<Solution> solutions = solutions_in(paths, plan);
  const bool is_one_program = paths.size() == 1 && solutions.size() == 1 &&
                              (solutions[0].path == paths[0] || !solutions[0].helpers.empty());
  const auto show = options.json     ? report_json
                    : options.csv    ? report_csv
                    : is_one_program ? full_report
                                     : report_row;
  if (options.csv) print(kCsvHeader);

  catch_interrupts();
  int status = kDone;
  std::map<Verdict, std::size_t> verdicts;
  for (const Solution& solution : solutions) {
    const Report report = examine_with_progress(solution, plan);
    print(show(solution, plan, report));
    ++verdicts[report.verdict];
    status = std::max(status, status_of(report));
  }
  if (show == report_row) print(totals(verdicts));
  return status;
}

}  // namespace

void add_test(CLI::App& app) {
  const auto options = std::make_shared<TestOptions>();
  CLI::App& command = add_command(app, "test", "Prove a program right, or find its smallest fault",
                                  "  jugbase-gen test pots mine.cpp\n"
                                  "  jugbase-gen test pots mine.rb --run 'ruby {source}'\n"
                                  "  jugbase-gen test cola class/ --count 2000 --csv",
                                  [options] { return test(*options); });
  options->scope.add_to(command);
  command.add_option("SOLUTION", options->paths, "A source, an executable, or a folder of sources")
      ->required()
      ->type_name("FILE");
  command.add_flag("--all", options->all, "Go on after a fault, and count them");
  add_number(command, "--budget", options->budget, 0.0, 1e9,
             "For each solution (default: 60; none with --all or 0)")
      ->type_name("SECONDS");
  add_number(command, "--count", options->count, 1, INT_MAX,
             "Try only the first N inputs of the fixed order");
  add_text(command, "--case", options->only, "NUMBERS", "Run only this, such as '3 5 4'");
  command.add_flag("--sanitize", options->sanitize,
                   "Give the sanitizers every input, not a sample");
  allow_one_of({command.add_flag("--json", options->json, "Print one JSON object a solution"),
                command.add_flag("--csv", options->csv, "Print a header, and one row a solution")});
  options->running.add_to(command);
}

}  // namespace jugbase::cli
