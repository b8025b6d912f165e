#pragma once

#include "cli/framework/program.hpp"

// Each of these declares one command of `jugbase`.
namespace jugbase::cli {

/// If `first_word` is the name of a problem or a judge, it invokes this command.
void add_query(CLI::App& app, const std::string& first_word);
void add_diff(CLI::App& app);
void add_info(CLI::App& app);
void add_stats(CLI::App& app);
void add_verify(CLI::App& app);
void add_export(CLI::App& app);

/// Declares a command that takes a TABLE and --json.
inline void add_table_command(CLI::App& app, std::string_view name, const char* summary,
                              const char* examples,
                              int (*action)(const std::string& table, bool json)) {
  struct Options {
    std::string table;
    bool json = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App& command = add_command(app, name, summary, examples,
                                  [=] { return action(options->table, options->json); });
  add_table(command, "TABLE", options->table);
  command.add_flag("--json", options->json, "Print a JSON object");
}

}  // namespace jugbase::cli
