#include "cli/framework/program.hpp"

#include <fmt/format.h>

#include <charconv>
#include <csignal>

#include "cli/framework/help.hpp"
#include "cli/framework/output.hpp"
#include "format/grid.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"

namespace jugbase::cli {
namespace {

/// The words as the rest of a shell command.
std::string pasted_words(std::span<char* const> words) {
  std::string text;
  for (const char* word : words) text += ' ' + shell_word(word);
  return text;
}

/// The message for a first word that is not a command of this program.
std::string unknown_command(const Program& program, const CLI::App& app,
                            std::span<char* const> words) {
  const std::string_view typed = words.front();
  const std::string pasted = pasted_words(words);
  if (is_numeric(typed)) {
    const std::string command = words.size() == 3 && is_numeric(words[2])
                                    ? invocation("jugbase") + " pots"
                                    : invocation("jugbase-gen") + " solve";
    return fmt::format(
        "say what to do with the numbers. If the last is the amount to measure:\n  {}{}", command,
        pasted);
  }
  if (std::ranges::count(program.sibling_commands, find_task(typed) ? kAnyProblem : typed) > 0) {
    return fmt::format("{} is a command of {}:\n  {}{}", typed, program.sibling,
                       invocation(program.sibling), pasted);
  }
  std::vector<std::string_view> known = task_names();
  for (const CLI::App* command : app.get_subcommands({})) known.emplace_back(command->get_name());
  known.insert(known.end(), program.sibling_commands.begin(), program.sibling_commands.end());
  return fmt::format("{} is neither a command nor a problem{}\nSee: {} --help", excerpt(typed),
                     suggestion(typed, known), program.name);
}

/// CLI11's message, with a suggestion for the first mistyped option.
std::string usage_error(const CLI::App& app, std::span<char* const> words,
                        const CLI::ParseError& error) {
  for (const std::string_view option : {"--all", "--states", "--graph", "--replay"}) {
    if (!find_task(words[0]) || std::ranges::count(words, option) == 0) continue;
    return fmt::format("{} needs a search, and jugbase only reads tables:\n  {} solve{}", option,
                       invocation("jugbase-gen"), pasted_words(words));
  }
  std::string hint;
  for (const CLI::App* command : app.get_subcommands()) {
    std::vector<std::string> names;
    for (const CLI::Option* option : command->get_options()) names.push_back(option->get_name());
    for (const std::string& word : command->remaining()) {
      if (!hint.empty() || !word.starts_with("--")) continue;
      hint = suggestion(word, std::vector<std::string_view>(names.begin(), names.end()));
    }
  }
  return fmt::format("{}{}\nSee: {} {} --help", printable(error.what()), hint, app.get_name(),
                     shell_word(words[0]));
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

int parse_and_run(const Program& program, std::span<char* const> words) {
  CLI::App app(program.summary, program.name);
  add_help(app, program.examples, program.sibling);
  program.add_commands(app, words.empty() ? "" : words[0]);
  // Set last, or the commands would inherit it: an unknown first word is left for the check below.
  app.prefix_command()->require_subcommand(0, 1);
  app.parse_complete_callback([&] {
    if (words.empty()) return;
    if (words[0] == std::string_view("help")) throw CLI::CallForHelp();
    if (!app.remaining().empty()) throw Error(unknown_command(program, app, words));
  });

  std::vector<std::string> reversed(words.rbegin(), words.rend());
  for (std::string& word : reversed) {
    // CLI11 would read a folder named [2026] as a list.
    if (word.starts_with('[') && std::filesystem::exists(word)) word.insert(0, "./");
  }
  try {
    app.parse(reversed);
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return kDone;
  } catch (const CLI::CallForVersion& version) {
    print(fmt::format("{}\n", version.what()));
    return kDone;
  } catch (const CLI::RuntimeError& outcome) {
    return outcome.get_exit_code();
  } catch (const CLI::ParseError& error) {
    throw Error(usage_error(app, words, error));
  }
  if (!app.get_subcommands().empty()) return kDone;
  remark(app.help());
  return kFailed;
}

}  // namespace

int run(const Program& program, std::span<char* const> arguments) {
  std::signal(SIGPIPE, SIG_DFL);  // A closed pipe ends the program quietly, whatever it inherited.
  std::signal(SIGXFSZ, SIG_IGN);  // A file that may not grow is a failed write like any other.
  try {
    return parse_and_run(program, arguments.subspan(arguments.empty() ? 0 : 1));
  } catch (const TableError& error) {
    remark(fmt::format("{}: {}", program.name, error.what()));
    if (const auto& remedy = error.remedy()) remark(advice(*remedy));
  } catch (const Error& error) {
    remark(fmt::format("{}: {}", program.name, error.what()));
  } catch (const std::exception& error) {
    remark(fmt::format("{}: {}", program.name, printable(error.what())));
  }
  return program.failure_status;
}

CLI::App& add_command(CLI::App& app, std::string_view name, const char* summary,
                      const char* examples, std::function<int()> action) {
  return *app.add_subcommand(std::string(name), summary)
              ->footer(std::string("Examples:\n") + examples)
              ->callback([action = std::move(action)] {
                if (const int status = action(); status != kDone) throw CLI::RuntimeError(status);
              });
}

CLI::Option* add_text(CLI::App& command, const char* names, std::optional<std::string>& value,
                      const char* type, const char* help) {
  const auto keep = [=, &value](const std::string& text) {
    if (text.starts_with("--")) {
      throw Error(fmt::format("{} needs its {} before {}", names, type, shell_word(text)));
    }
    value = text;
  };
  return command.add_option_function<std::string>(names, keep, help)->type_name(type);
}

template <typename Number>
CLI::Option* add_number(CLI::App& command, const char* names, std::optional<Number>& value,
                        Number least, Number most, const char* help) {
  const auto convert = [=, &value](const std::string& text) {
    Number number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool in_range = number >= least && number <= most;
    if (fault != std::errc() || *end != '\0' || !in_range) {
      throw Error(fmt::format("{} takes a {}number from {} to {}, not {}", names,
                              std::is_integral_v<Number> ? "whole " : "", least, most,
                              excerpt(text)));
    }
    value = number;
  };
  return command.add_option_function<std::string>(names, convert, help)->type_name("N");
}

template CLI::Option* add_number(CLI::App&, const char*, std::optional<int>&, int, int,
                                 const char*);
template CLI::Option* add_number(CLI::App&, const char*, std::optional<double>&, double, double,
                                 const char*);

void add_table(CLI::App& command, const char* name, std::string& value) {
  command.add_option(name, value, "A table, or a problem's name for the table in use")
      ->required()
      ->type_name("PROBLEM|FILE");
}

void allow_one_of(std::initializer_list<CLI::Option*> options) {
  for (CLI::Option* const option : options) {
    for (CLI::Option* const other : options) {
      if (other != option) option->excludes(other);
    }
  }
}

}  // namespace jugbase::cli
