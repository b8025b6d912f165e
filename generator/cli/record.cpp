#include <fmt/format.h>

#include "build/interrupt.hpp"
#include "build/table_writer.hpp"
#include "cli/commands.hpp"
#include "cli/framework/output.hpp"
#include "cli/running.hpp"
#include "support/quantity.hpp"
#include "tester/report/report.hpp"

namespace jugbase::cli {
namespace {

/// There is a limit because the answers stay in memory until the last one is known.
constexpr std::uint64_t kMaxInputs = 30'000'000;

void require_recordable(const Plan& plan) {
  const Layout& layout = plan.task.problem.layout;
  if (plan.total() <= kMaxInputs) return;
  int fitting = 1;
  while (layout.input_count(as_size(fitting + 1)) <= kMaxInputs) ++fitting;
  throw Error(fmt::format("record takes at most {} inputs, and {} has {}: --limit {} fits",
                          grouped(kMaxInputs), plan.task.name(), grouped(plan.total()), fitting));
}

struct RecordOptions {
  Scope scope{.makes_table = true};
  RunOptions running;
  std::string path;
  std::string output;
};

int record(const RecordOptions& options) {
  const auto& [scope, running, path, output] = options;
  Plan plan = running.plan(scope);
  plan.all = true;
  plan.recording = true;
  const Problem& problem = plan.task.problem;
  require_recordable(plan);
  const std::vector<Solution> solutions = solutions_in({&path, 1}, plan);
  const Solution& solution = solutions[0];
  if (solutions.size() > 1 || !solution.refusal.empty()) {
    throw Error("record takes one program: a file, or a folder that holds no other");
  }
  require_replaceable(output);
  catch_interrupts();
  AtomicFile file(output);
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
  report_table(problem, header, output, report.seconds);
  return kDone;
}

}  // namespace

void add_record(CLI::App& app) {
  const auto options = std::make_shared<RecordOptions>();
  CLI::App& command =
      add_command(app, "record", "Make a table of a program's answers, for jugbase diff",
                  "  jugbase-gen record pots mine.cpp -o mine.jugs\n"
                  "  jugbase diff pots mine.jugs",
                  [options] { return record(*options); });
  options->scope.add_to(command);
  command
      .add_option("SOLUTION", options->path,
                  "A source, an executable, or the folder of one program")
      ->required()
      ->type_name("FILE");
  command.add_option("-o,--output", options->output, "Where to write the table (required)")
      ->required()
      ->type_name("FILE");
  options->running.add_to(command);
}

}  // namespace jugbase::cli
