#include <fmt/format.h>

#include "build/interrupt.hpp"
#include "cli/commands.hpp"
#include "cli/framework/output.hpp"
#include "cli/running.hpp"
#include "support/atomic_file.hpp"
#include "support/files.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "tester/inputs/test_groups.hpp"
#include "tester/report/report.hpp"

namespace jugbase::cli {
namespace {

namespace fs = std::filesystem;

constexpr int kDefaultCount = 30;
constexpr std::size_t kCasesPerFile = 20;

/// The cases of each input file, by its name. A name always means the same cases, so a set can be
/// written again, or grown, without replacing anything.
using TestSet = std::map<std::string, std::vector<Input>>;

TestSet strong_set(const Task& task, int limit, std::size_t count) {
  TestSet set;
  for (const TestGroup& group : choose_test_groups(
           task.problem, limit, count, std::min(task.judge.most_cases, kCasesPerFile))) {
    if (set.size() == count) break;
    set.emplace(fmt::format("{:02}-{}", set.size() + 1, group.kind), group.cases);
  }
  return set;
}

/// Adds the smallest run that each solution fails on. Returns whether every solution could be run.
bool add_failing_runs(TestSet& set, const Plan& plan, std::span<const Solution> solutions) {
  bool all_ran = true;
  for (const Solution& solution : solutions) {
    const Report report = examine_with_progress(solution, plan);
    check_interrupt();
    print(report_row(solution, plan, report));
    all_ran = all_ran && report.verdict != Verdict::not_run;
    if (report.fault() == nullptr || report.fault()->cases.size() > kMostListedCases) continue;
    const std::vector<Input> cases = report.fault()->cases.list();
    std::string name = "against-" + plan.task.problem.text(cases.back());
    std::ranges::replace(name, ' ', '-');
    if (cases.size() > 1) {
      name += fmt::format("-{:04x}", hash_of(framed(plan.task, cases)) & 0xFFFF);
    }
    set.emplace(name, cases);
  }
  return all_ran;
}

/// Writes all of the files that are missing, or none.
void write_new_files(const fs::path& folder, std::map<fs::path, std::string> files) {
  std::erase_if(files, [](const auto& file) {
    const auto& [path, text] = file;
    if (!exists(symlink_status(path))) return false;
    if (is_regular_file(path) && file_size(path) == text.size() && read_file(path) == text) {
      return true;
    }
    throw Error(
        fmt::format("{} is there already with other contents, so nothing was written: remove it, "
                    "or choose another folder",
                    shell_word(path.native())));
  });
  create_folders(folder);
  save_new_files(files);
}

struct CasesOptions {
  Scope scope{.makes_table = false};
  RunOptions running;
  std::string folder;
  std::optional<int> count;
  std::vector<std::string> against;
  bool kattis = false;
};

int cases(const CasesOptions& options) {
  const auto& [scope, running, folder, count, against, kattis] = options;
  Plan plan = running.plan(scope);
  plan.budget = kDefaultBudget;
  TestSet set =
      strong_set(plan.task, plan.limit, static_cast<std::size_t>(count.value_or(kDefaultCount)));
  catch_interrupts();
  const bool all_ran = add_failing_runs(set, plan, solutions_in(against, plan));

  Checker checker(plan.task);
  std::map<fs::path, std::string> files;
  std::uint64_t total = 0;
  for (const auto& [name, inputs] : set) {
    files[fs::path(folder) / (name + ".in")] = framed(plan.task, inputs);
    files[fs::path(folder) / (name + (kattis ? ".ans" : ".out"))] = checker.expected(inputs);
    total += inputs.size();
  }
  write_new_files(folder, std::move(files));
  print(fmt::format("Wrote {} with {} to {}\n", counted(set.size(), "test"), counted(total, "case"),
                    shell_word(folder)));
  return all_ran ? kDone : kFailed;
}

}  // namespace

void add_cases(CLI::App& app) {
  const auto options = std::make_shared<CasesOptions>();
  CLI::App& command =
      add_command(app, "cases", "Write a small, strong test set in the judge's format",
                  "  jugbase-gen cases pots test/\n"
                  "  jugbase-gen cases cola data/ --kattis --against class/",
                  [options] { return cases(*options); });
  options->scope.add_to(command);
  command.add_option("DIR", options->folder, "Where to write NAME.in and NAME.out")
      ->required()
      ->type_name("FILE");
  add_number(command, "--count", options->count, 1, 1000,
             "The most files, besides --against's (default: 30)");
  command
      .add_option("--against", options->against, "Add the smallest input that breaks each of these")
      ->type_name("FILE");
  command.add_flag("--kattis", options->kattis, "Write NAME.ans in place of NAME.out");
  options->running.add_to(command);
}

}  // namespace jugbase::cli
