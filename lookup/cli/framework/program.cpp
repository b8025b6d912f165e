#include "cli/framework/program.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <csignal>

#include "cli/framework/output.hpp"
#include "cli/framework/suggestion.hpp"
#include "jugbase/error.hpp"
#include "puzzle/heading.hpp"
#include "query/table_reader.hpp"
#include "support/numbers.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

std::string overview(const Program& program) {
  std::string text =
      fmt::format("{}\n\nExamples:\n{}\nCommands:\n", program.summary, program.examples);
  for (const Command* command : program.commands) {
    text += fmt::format("  {:9}{}\n", command->name, command->summary);
  }
  text += "\nProblems, with their judges' names and limits:\n";
  for (const Problem* problem : kProblems) {
    text += fmt::format("  {:6}{:12}", problem->name, joined(problem->layout.fields, " "));
    for (const Judge& judge : problem->judges) {
      if (judge.name != problem->name) text += fmt::format(" {} ({})", judge.name, judge.limit);
    }
    text += '\n';
  }
  return text + fmt::format(
                    "\nExit status: 0 done, 1 a difference, fault or damage was found, 2 failed.\n"
                    "See also: {0} COMMAND --help, {0} --version, {1} --help\n",
                    program.name, program.sibling);
}

const Command& command_named(const Program& program, std::span<char* const> words) {
  const std::string_view typed = words.front();
  const std::string_view name = find_task(typed) ? kAnyProblem : typed;
  std::vector<std::string_view> known = task_names();
  for (const Command* command : program.commands) {
    if (command->name == name) return *command;
    known.push_back(command->name);
  }
  if (std::ranges::count(program.sibling_commands, name) > 0) {
    std::string pasted = invocation(program.sibling);
    for (const char* word : words) pasted += ' ' + shell_word(word);
    throw Error(fmt::format("{} is a command of {}:\n  {}", typed, program.sibling, pasted));
  }
  known.insert(known.end(), program.sibling_commands.begin(), program.sibling_commands.end());
  throw Error(fmt::format("{} is neither a command nor a problem{}\nSee: {} --help", excerpt(typed),
                          suggestion(typed, known), program.name));
}

std::string advice(const Remedy& remedy) {
  const Task task = task_named(remedy.problem);
  const Grid grid(task.problem, remedy.limit, Origin::solver);
  return fmt::format(
      "This builds the table (about {}, and {} on one core):\n  {} build {}{}{}",
      byte_size(grid.estimated_bytes()), duration(grid.estimated_seconds()),
      invocation("jugbase-gen"), remedy.problem,
      remedy.limit == task.judge.limit ? "" : fmt::format(" --limit {}", remedy.limit),
      remedy.output.empty() ? "" : " -o " + path_argument(remedy.output));
}

}  // namespace

int run(const Program& program, std::span<char* const> arguments) {
  std::signal(SIGPIPE, SIG_DFL);  // A closed pipe ends the program quietly, whatever it inherited.
  std::signal(SIGXFSZ, SIG_IGN);  // A file that may not grow is a failed write like any other.
  int failure_status = kFailed;
  try {
    if (arguments.size() < 2) {
      remark(overview(program));
      return kFailed;
    }
    const std::span<char* const> words = arguments.subspan(1);
    const std::string_view first = words.front();
    if (first == "--help" || first == "-h" || first == "help") {
      print(overview(program));
      return kDone;
    }
    if (first == "--version") {
      print(
          fmt::format("{} {} (table format {})\n", program.name, JUGBASE_VERSION, kFormatVersion));
      return kDone;
    }
    const Command& command = command_named(program, words);
    failure_status = command.failure_status;
    CommandLine line(program.name, words,
                     fmt::format("{}\n\nExamples:\n{}", command.summary, command.examples));
    return command.run(line);
  } catch (const HelpShown&) {
    return kDone;
  } catch (const TableError& error) {
    remark(fmt::format("{}: {}", program.name, error.what()));
    if (const auto& remedy = error.remedy()) remark(advice(*remedy));
  } catch (const Error& error) {
    remark(fmt::format("{}: {}", program.name, error.what()));
  } catch (const std::exception& error) {
    remark(fmt::format("{}: {}", program.name, printable(error.what())));
  }
  return failure_status;
}

Task task_named(std::string_view name) {
  if (const std::optional<Task> task = find_task(name)) return *task;
  throw Error(fmt::format("{} is not a problem{}\nThe problems are: {}", excerpt(name),
                          suggestion(name, task_names()), joined(task_names(), " ")));
}

std::vector<Input> cases_in(const Problem& problem, std::span<const std::string> words,
                            std::size_t most) {
  std::vector<int> numbers;
  for (std::string_view word : words) {
    while (const std::optional<int> number = take_number(word)) numbers.push_back(*number);
  }
  const std::size_t fields = problem.layout.fields.size();
  if (numbers.empty() || numbers.size() % fields != 0 || numbers.size() / fields > most) {
    throw Error(fmt::format("{}, but the arguments have {}", case_shape(problem),
                            counted(numbers.size(), "number")));
  }
  std::vector<Input> cases(numbers.size() / fields);
  for (std::size_t i = 0; i < numbers.size(); ++i) cases[i / fields][i % fields] = numbers[i];
  for (const Input& input : cases) problem.require_legal(input);
  return cases;
}

std::string invocation(std::string_view program) {
  return shell_word(
      std::filesystem::path(program_invocation_name).replace_filename(program).native());
}

std::string path_argument(const std::string& path) {
  return shell_word(path.starts_with('-') ? "./" + path : path);
}

}  // namespace jugbase
