#pragma once

#include "cli/scope.hpp"
#include "tester/examiner/examiner.hpp"

// What the commands that run other people's programs share.
namespace jugbase::cli {

/// The options that say how to build and run a solution.
struct RunOptions {
  Commands commands;
  bool fresh = false;
  bool unconfined = false;

  void add_to(CLI::App& command);

  [[nodiscard]] Plan plan(const Scope& scope) const;
};

/// The solutions that `paths` name. It says which files it leaves out.
std::vector<Solution> solutions_in(std::span<const std::string> paths, const Plan& plan);

/// Examines a solution, with its progress on a terminal.
Report examine_with_progress(const Solution& solution, const Plan& plan);

}  // namespace jugbase::cli
