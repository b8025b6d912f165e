#include <fmt/format.h>

#include "build/interrupt.hpp"
#include "build/table_writer.hpp"
#include "cli/commands.hpp"
#include "cli/framework/output.hpp"
#include "cli/framework/terminal.hpp"
#include "cli/scope.hpp"
#include "query/finder.hpp"
#include "query/verify.hpp"
#include "support/files.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"

namespace jugbase::cli {
namespace {

namespace fs = std::filesystem;

Solver solver_named(const Problem& problem, std::string_view name) {
  std::vector<std::string_view> names;
  for (const Solver& solver : solvers_for(problem)) {
    if (solver.name == name) return solver;
    names.push_back(solver.name);
  }
  throw Error(fmt::format("{} has no solver {}; it has {}", problem.name, excerpt(name),
                          joined(names, ", ")));
}

fs::path prepare_user_path(const Problem& problem) {
  const std::optional<fs::path> path = user_table_path(problem);
  if (!path) {
    throw Error("there is no folder for your tables: set HOME or JUGBASE_DATA, or give -o");
  }
  create_folders(path->parent_path());
  return *path;
}

/// The limit of the table at `path`, if it is in use, intact and larger than `limit`.
std::optional<int> larger_limit(const fs::path& path, const Problem& problem, int limit) {
  if (!exists(path)) return std::nullopt;
  try {
    TableReader table(path);
    const bool worth_keeping = &table.problem() == &problem && !table.recorded() &&
                               table.limit() > limit && find_damage(table).empty();
    return worth_keeping ? std::optional(table.limit()) : std::nullopt;
  } catch (const TableError& error) {
    if (error.kind() == TableError::Kind::newer) throw;
    return std::nullopt;
  }
}

/// Without an `output`, the table goes to the user's folder.
void build_table(const Problem& problem, int limit, const Solver& solver,
                 const std::optional<std::string>& output, int threads) {
  const fs::path path = output ? fs::path(*output) : prepare_user_path(problem);
  require_replaceable(path);
  catch_interrupts();
  AtomicFile file(path);
  if (const auto kept = output ? std::nullopt : larger_limit(path, problem, limit)) {
    return print(fmt::format("Kept {}: it is intact, and its limit of {} covers {}\n",
                             shell_word(path.native()), *kept, limit));
  }

  ProgressLine progress(fmt::format("building {}", problem.name));
  const Header header = write_table(
      {problem, limit, solver.make, std::string(solver.name), std::string(solver_version())}, file,
      threads, [&](double done) {
        check_interrupt();
        progress.update(done);
      });
  report_table(problem, header, path, progress.finish());
}

struct BuildCommandOptions {
  Scope scope{.makes_table = true};
  std::optional<std::string> output;
  std::optional<std::string> solver_name;
};

int build(const BuildCommandOptions& options) {
  const auto& [scope, output, solver_name] = options;
  if (lower_case(scope.problem) == "all") {
    if (output || solver_name || scope.given_limit) {
      throw Error("build all takes only -j: name one problem to use --limit, --solver or -o");
    }
    for (const Problem* problem : kProblems) {
      build_table(*problem, Task{*problem}.table_limit(), solvers_for(*problem).front(), {},
                  scope.threads());
    }
    return kDone;
  }

  const Problem& problem = scope.task().problem;
  const int limit = scope.limit();
  const std::string default_name(solvers_for(problem).front().name);
  const Solver solver = solver_named(problem, solver_name.value_or(default_name));
  if (solver.name != default_name && !output) {
    throw Error(
        fmt::format("--solver {} needs -o FILE, so that an experiment never becomes the table "
                    "in use",
                    solver.name));
  }
  build_table(problem, limit, solver, output, scope.threads());
  return kDone;
}

}  // namespace

void add_build(CLI::App& app) {
  const auto options = std::make_shared<BuildCommandOptions>();
  CLI::App& command = add_command(app, "build", "Solve every input and write the table",
                                  "  jugbase-gen build all\n"
                                  "  jugbase-gen build pots --limit 1000\n"
                                  "  jugbase-gen build pots --solver formula -o formula.jugs",
                                  [options] { return build(*options); });
  options->scope.add_to(command);
  command.get_option("PROBLEM")
      ->type_name("PROBLEM|all")
      ->description("A problem, a judge's name for it, or all");
  add_text(command, "-o,--output", options->output, "FILE",
           "Where to write (default: your folder of tables)");
  add_text(command, "--solver", options->solver_name, "bfs|reference|formula",
           "Any but bfs, the default, needs -o");
}

}  // namespace jugbase::cli
