#pragma once

#include <filesystem>

#include "cli/framework/program.hpp"
#include "format/header.hpp"
#include "support/numbers.hpp"
#include "tester/examiner/examiner.hpp"

// What several commands share.
namespace jugbase::cli {

/// PROBLEM, --limit and -j. The accessors are for after parse().
class ScopeOptions {
 public:
  /// A command that `makes_table` keeps to the inputs that a table holds.
  ScopeOptions(CommandLine& line, bool makes_table);

  [[nodiscard]] Task task() const {
    return makes_table_ ? task_named(problem_) : task_named(problem_).in_full();
  }
  [[nodiscard]] bool names_all() const { return lower_case(problem_) == "all"; }
  [[nodiscard]] bool has_limit() const { return limit_.has_value(); }
  [[nodiscard]] int limit() const;
  [[nodiscard]] int threads() const;

 private:
  bool makes_table_;
  std::string problem_;
  std::optional<int> limit_;
  std::optional<int> threads_;
};

/// The options of the commands that run other people's programs.
class RunOptions {
 public:
  explicit RunOptions(CommandLine& line);

  [[nodiscard]] Plan plan(const ScopeOptions& scope) const;

 private:
  Commands commands_;
  bool fresh_ = false;
  bool unconfined_ = false;
};

/// Throws if `path` holds something that is not a table, which a slip of -o must not destroy.
void require_replaceable(const std::filesystem::path& path);

/// The solutions that `paths` name. It says which files it leaves out.
std::vector<Solution> solutions_in(std::span<const std::string> paths, const Plan& plan);

/// Examines a solution, with its progress on a terminal.
Report examine_with_progress(const Solution& solution, const Plan& plan);

/// Says what was written.
void report_table(const Problem& problem, const Header& header, const std::filesystem::path& path,
                  double seconds);

}  // namespace jugbase::cli
