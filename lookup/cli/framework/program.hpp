#pragma once

#include <CLI/CLI.hpp>

#include "cli/framework/arguments.hpp"

// What `jugbase` and `jugbase-gen` add to CLI11: how commands are declared, and how errors end.
namespace jugbase::cli {

inline constexpr int kDone = 0;
inline constexpr int kFound = 1;  ///< A difference, a fault or damage.
inline constexpr int kFailed = 2;

/// The name of the command that any problem's name invokes.
inline constexpr std::string_view kAnyProblem = "PROBLEM";

struct Program {
  const char* name;
  const char* summary;
  const char* examples;
  void (*add_commands)(CLI::App&, const std::string& first_word);
  std::string_view sibling;  ///< The other program, for a command that is given to the wrong one.
  std::span<const std::string_view> sibling_commands;
  int failure_status = kFailed;
};

/// Runs the command that `arguments` name, reports its error if any, and returns the exit status.
int run(const Program& program, std::span<char* const> arguments);

/// Adds a subcommand whose `action` returns the exit status.
CLI::App& add_command(CLI::App& app, std::string_view name, const char* summary,
                      const char* examples, std::function<int()> action);

// An option's `type` is shown in the help, and says what completes it: FILE, PROBLEM or words in
// lower case, with | between them.

/// Adds an option that takes a text. CLI11's own would treat an empty text as no option at all, and
/// would take the next option for the text if that is left out.
CLI::Option* add_text(CLI::App& command, const char* names, std::optional<std::string>& value,
                      const char* type, const char* help);

/// Adds an option that takes a decimal number from `least` to `most`. CLI11 would read 010 as 8.
template <typename Number>
CLI::Option* add_number(CLI::App& command, const char* names, std::optional<Number>& value,
                        Number least, Number most, const char* help);

/// Adds a required argument that names a table.
void add_table(CLI::App& command, const char* name, std::string& value);

/// Allows at most one of these options.
void allow_one_of(std::initializer_list<CLI::Option*> options);

}  // namespace jugbase::cli
