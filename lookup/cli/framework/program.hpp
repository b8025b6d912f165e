#pragma once

#include "cli/framework/command_line.hpp"
#include "jugbase/error.hpp"
#include "puzzle/catalog.hpp"

// What `jugbase` and `jugbase-gen` share: finding the command, help, and how errors end.
namespace jugbase {

inline constexpr int kDone = 0;
inline constexpr int kFound = 1;  ///< A difference, a fault or damage.
inline constexpr int kFailed = 2;

/// The command that any problem's name invokes.
inline constexpr std::string_view kAnyProblem = "PROBLEM";

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view examples;
  int (*run)(CommandLine&);
  int failure_status = kFailed;
};

struct Program {
  std::string_view name;
  std::string_view summary;
  std::string_view examples;
  std::span<const Command* const> commands;
  std::string_view sibling;
  std::span<const std::string_view> sibling_commands;
};

/// Runs the command that `arguments` name, reports its error if any, and returns the exit status.
int run(const Program& program, std::span<char* const> arguments);

/// Throws, with a suggestion, if `name` is not a problem's or a judge's.
Task task_named(std::string_view name);

/// The legal cases in `words`, which are arguments: at least one, and at most `most`.
std::vector<Input> cases_in(const Problem& problem, std::span<const std::string> words,
                            std::size_t most);

/// How to call `jugbase` or `jugbase-gen` from where this program was called, for a pasted command.
std::string invocation(std::string_view program);

/// A path as an argument of a pasted command.
std::string path_argument(const std::string& path);

}  // namespace jugbase
