#include "cli/framework/help.hpp"

#include <fmt/format.h>

#include "cli/framework/program.hpp"
#include "format/header.hpp"
#include "support/strings.hpp"

namespace jugbase::cli {
namespace {

/// Shows only an option's type beside its name, so that the help fits in 80 columns.
class NarrowFormatter : public CLI::Formatter {
 public:
  NarrowFormatter() { column_width(22); }

  [[nodiscard]] std::string make_option_opts(const CLI::Option* option) const override {
    const bool takes_value = option->nonpositional() && option->get_expected_max() > 0;
    return takes_value ? " " + option->get_type_name() : "";
  }
};

std::string overview(std::string_view name, const char* examples, std::string_view sibling) {
  std::string text = fmt::format("Examples:\n{}\n", examples);
  text += "Problems, with their judges' names and limits:\n";
  for (const Problem* problem : kProblems) {
    text += fmt::format("  {:6}{:12}", problem->name, joined(problem->layout.fields, " "));
    for (const Judge& judge : problem->judges) {
      if (judge.name != problem->name) text += fmt::format(" {} ({})", judge.name, judge.limit);
    }
    text += '\n';
  }
  return text + fmt::format(
                    "\nExit status: 0 done, 1 a difference, fault or damage was found, 2 failed.\n"
                    "See also: {} COMMAND --help, {} --help",
                    name, sibling);
}

/// The arguments for bash's compgen that complete a value of this option.
std::string choices_for(const CLI::Option& option) {
  std::vector<std::string_view> words;
  bool takes_files = false;
  const std::vector<std::string> types = CLI::detail::split(option.get_type_name(), '|');
  for (const std::string& type : types) {
    takes_files = takes_files || type == "FILE";
    if (type == "PROBLEM") std::ranges::copy(task_names(), std::back_inserter(words));
    if (std::islower(type[0]) != 0) words.emplace_back(type);
  }
  return fmt::format("{}-W '{}'", takes_files ? "-f " : "", joined(words, " "));
}

std::string completion_script(const CLI::App& app) {
  std::vector<std::string_view> commands;
  std::string after_option;
  std::string for_dash;
  std::string by_position;
  for (const CLI::App* command : app.get_subcommands({})) {
    const std::string& name = command->get_name();
    const std::vector names =
        name == kAnyProblem ? task_names() : std::vector<std::string_view>{name};
    commands.insert(commands.end(), names.begin(), names.end());
    const auto branch = [&](const std::string& rest, const std::string& choices) {
      return fmt::format("    {}:{}) choices=({}) ;;\n", joined(names, ":" + rest + "|"), rest,
                         choices);
    };

    std::vector<std::string> options;
    int position = 2;
    for (const CLI::Option* option : command->get_options()) {
      if (option->get_group().empty()) continue;
      if (option->get_positional()) {
        by_position += branch(fmt::format("{}:*", position++), choices_for(*option));
        continue;
      }
      options.push_back(option->get_name());
      if (option->get_expected_max() == 0) continue;
      after_option += branch(fmt::format("*:{}:*", option->get_name()), choices_for(*option));
    }
    for_dash += branch("*:*:-*", fmt::format("-W '{}'", joined(options, " ")));
  }
  return fmt::format(R"bash(_{0}() {{
  local choices=(-f)
  # The command, the place of this word, the word before it, and this word.
  case ${{COMP_WORDS[1]}}:$COMP_CWORD:$3:$2 in
    *:1:*) choices=(-W '{1} --help --version') ;;
{2}{3}{4}  esac
  mapfile -t COMPREPLY < <(compgen "${{choices[@]}}" -- "$2")
}}
complete -o filenames -F _{0} {0})bash",
                     app.get_name(), joined(commands, " "), after_option, for_dash, by_position);
}

}  // namespace

void add_help(CLI::App& app, const char* examples, std::string_view sibling) {
  app.formatter(std::make_shared<NarrowFormatter>());
  app.group("Commands");
  app.footer([=, &app] { return overview(app.get_name(), examples, sibling); });
  app.set_version_flag("--version", [&app] {
    return fmt::format("{} {} (table format {})", app.get_name(), JUGBASE_VERSION, kFormatVersion);
  });
  // Like the version, the script is printed in place of running a command.
  const auto complete = [&app] { throw CLI::CallForVersion(completion_script(app), kDone); };
  app.add_flag_callback("--completion", complete, "Print a script that completes commands in bash");
}

}  // namespace jugbase::cli
