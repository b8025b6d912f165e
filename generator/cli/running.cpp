#include "cli/running.hpp"

#include <fmt/format.h>

#include "cli/framework/output.hpp"
#include "cli/framework/terminal.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"
#include "tester/report/fault_text.hpp"
#include "tester/submissions/submissions.hpp"

namespace jugbase::cli {

void RunOptions::add_to(CLI::App& command) {
  add_text(command, "--compile", commands.compile, "COMMAND",
           "Such as 'go build -o {program} {source}'");
  add_text(command, "--run", commands.run, "COMMAND", "Such as 'ruby {source}'");
  command.add_flag("--fresh", fresh, "Give each case a plain process, with no driver");
  command.add_flag("--unconfined", unconfined,
                   "Run solutions with all your own rights, not isolated");
}

Plan RunOptions::plan(const Scope& scope) const {
  return {.task = scope.task(),
          .limit = scope.limit(),
          .threads = scope.threads(),
          .building = {.commands = commands, .confined = !unconfined, .uses_driver = !fresh}};
}

std::vector<Solution> solutions_in(std::span<const std::string> paths, const Plan& plan) {
  Submissions found = find_solutions(paths, plan.task.judge.function.name);
  std::vector<std::string> names;
  names.reserve(found.skipped.size());
  for (const std::filesystem::path& path : found.skipped) {
    names.push_back(shell_word(path.native()));
  }
  if (!names.empty()) remark("jugbase-gen: left out, as not programs: " + joined(names, " "));
  return std::move(found.solutions);
}

Report examine_with_progress(const Solution& solution, const Plan& plan) {
  ProgressLine progress(shell_word(solution.path.native()));
  return examine(solution, plan, [&](double done, double left, const Run* fault) {
    if (fault == nullptr) return progress.update(done, left);
    progress.show(fmt::format("{} {}, so far", name_of(verdict_on(*fault)),
                              where_it_fails(plan.task.problem, *fault)));
  });
}

}  // namespace jugbase::cli
