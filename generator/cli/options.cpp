#include "cli/options.hpp"

#include <fmt/format.h>

#include <climits>

#include "build/thread_pool.hpp"
#include "cli/framework/output.hpp"
#include "cli/framework/terminal.hpp"
#include "query/finder.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "tester/report/report.hpp"
#include "tester/submissions/submissions.hpp"

namespace jugbase::cli {

ScopeOptions::ScopeOptions(CommandLine& line, bool makes_table) : makes_table_(makes_table) {
  constexpr int kMaxThreads = 1024;
  line.positional("PROBLEM", problem_, "A problem, or a judge's name for it");
  line.number("--limit", limit_, 1, INT_MAX, "The largest capacity (default: the judge's)");
  line.number("-j,--jobs", threads_, 1, kMaxThreads, "Threads (default: one a core)");
}

int ScopeOptions::limit() const {
  const Problem& problem = task().problem;
  const int limit = limit_.value_or(makes_table_ ? task().table_limit() : task().judge.limit);
  if (limit > problem.layout.ceiling) {
    throw Error(fmt::format("--limit is at most {} for {}", problem.layout.ceiling, problem.name));
  }
  if (problem.layout.row_count(static_cast<std::uint64_t>(limit)) == 0) {
    throw Error(fmt::format("{} has no input within --limit {}", problem.name, limit));
  }
  return limit;
}

int ScopeOptions::threads() const { return threads_.value_or(available_cores()); }

RunOptions::RunOptions(CommandLine& line) {
  line.text("--compile", commands_.compile,
            "How to compile, such as 'go build -o {program} {source}'");
  line.text("--run", commands_.run, "How to run, such as 'ruby {source}'");
  line.flag("--fresh", fresh_, "Give each case a plain process of its own, with no driver");
  line.flag("--unconfined", unconfined_, "Run solutions with all your own rights, not isolated");
}

Plan RunOptions::plan(const ScopeOptions& scope) const {
  return {.task = scope.task(),
          .limit = scope.limit(),
          .threads = scope.threads(),
          .building = {.commands = commands_, .confined = !unconfined_, .uses_driver = !fresh_}};
}

void require_replaceable(const std::filesystem::path& path) {
  if (path.extension() == kTableExtension || !is_regular_file(path)) return;
  try {
    const TableFile file(path);
  } catch (const TableError& error) {
    if (error.kind() != TableError::Kind::foreign) return;
    throw Error(
        fmt::format("{}, so it is left alone: remove it, or choose another name", error.what()));
  }
}

std::vector<Solution> solutions_in(std::span<const std::string> paths, const Plan& plan) {
  Submissions found = find_solutions(paths, plan.task.judge.function);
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
    progress.show(fault_so_far(plan.task.problem, *fault));
  });
}

void report_table(const Problem& problem, const Header& header, const std::filesystem::path& path,
                  double seconds) {
  print(fmt::format("Wrote {}: {} of {} up to limit {}, {}, in {}\n", shell_word(path.native()),
                    counted(problem.layout.input_count(header.limit), "input"), problem.name,
                    header.limit, byte_size(static_cast<double>(header.file_size)),
                    duration(seconds)));
}

}  // namespace jugbase::cli
