#pragma once

#include "cli/framework/program.hpp"
#include "format/header.hpp"

// What the commands that go through many inputs share.
namespace jugbase::cli {

/// The arguments PROBLEM, --limit and -j.
struct Scope {
  bool makes_table;  ///< Such a command keeps to the inputs that a table holds.
  std::string problem{};
  std::optional<int> given_limit{};
  std::optional<int> given_threads{};

  void add_to(CLI::App& command);

  [[nodiscard]] Task task() const {
    return makes_table ? task_named(problem) : task_named(problem).in_full();
  }
  /// Throws if the problem cannot have that limit.
  [[nodiscard]] int limit() const;
  [[nodiscard]] int threads() const;
};

/// Throws if `path` holds something that is not a table, which a slip of -o must not destroy.
void require_replaceable(const std::filesystem::path& path);

/// Says what was written.
void report_table(const Problem& problem, const Header& header, const std::filesystem::path& path,
                  double seconds);

}  // namespace jugbase::cli
