#include <fmt/format.h>

#include "build/interrupt.hpp"
#include "build/table_writer.hpp"
#include "cli/commands.hpp"
#include "cli/framework/output.hpp"
#include "cli/options.hpp"
#include "support/quantity.hpp"
#include "tester/report/report.hpp"

namespace jugbase::cli {
namespace {

/// The answers are held in memory until the last is known.
constexpr std::uint64_t kMaxInputs = 30'000'000;

void require_recordable(const Plan& plan) {
  const Layout& layout = plan.task.problem.layout;
  if (plan.total() <= kMaxInputs) return;
  int fitting = 1;
  while (layout.input_count(as_size(fitting + 1)) <= kMaxInputs) ++fitting;
  throw Error(fmt::format("record takes at most {} inputs, and {} has {}: --limit {} fits",
                          grouped(kMaxInputs), plan.task.name(), grouped(plan.total()), fitting));
}

int record(CommandLine& line) {
  ScopeOptions scope(line, true);
  std::string path;
  std::optional<std::string> output;
  line.positional("SOLUTION", path, "A source file, an executable, or the folder of one program");
  line.file("-o,--output", output, "Where to write the table (required)");
  RunOptions running(line);
  line.parse();
  if (!output) throw Error("record needs -o FILE, the table to write");

  Plan plan = running.plan(scope);
  plan.all = plan.recording = true;
  const Problem& problem = plan.task.problem;
  require_recordable(plan);
  const std::vector<Solution> solutions = solutions_in({&path, 1}, plan);
  const Solution& solution = solutions[0];
  if (solutions.size() > 1 || !solution.refusal.empty()) {
    throw Error("record takes one program: a file, or a folder that holds no other");
  }
  require_replaceable(*output);
  catch_interrupts();
  AtomicFile file(*output);
  const std::string version = fmt::format("{:016x}", hash_of(read_source(solution.path)));

  const Report report = examine_with_progress(solution, plan);
  check_interrupt();
  if (report.runner.empty()) {
    remark(full_report(solution, plan, report) + "Nothing was written");
    return kFailed;
  }
  const auto replay = [&](const Problem&) { return report.findings.recording->replay(); };
  const Header header = write_table(
      {problem, plan.limit, replay, solution.path.filename(), version, Origin::recorded}, file,
      plan.threads);
  print(report_row(solution, plan, report));
  if (const Problem* const wider = plan.task.judge.wider) {
    print(fmt::format(
        "  note: a {} table has no place for {} that {} may send; test tries those too\n",
        problem.name, counted(wider->layout.input_count(header.limit) - plan.total(), "input"),
        plan.task.name()));
  }
  report_table(problem, header, *output, report.seconds);
  return kDone;
}

}  // namespace

constinit const Command kRecord{
    .name = "record",
    .summary = "Make a table of a program's answers and failures, for jugbase diff",
    .examples = "  jugbase-gen record pots mine.cpp -o mine.jugs\n  jugbase diff pots mine.jugs\n",
    .run = record,
};

}  // namespace jugbase::cli
