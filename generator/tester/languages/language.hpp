#pragma once

#include <span>

#include "tester/languages/build.hpp"
#include "tester/languages/outline.hpp"
#include "tester/languages/solution.hpp"
#include "tester/languages/toolchain.hpp"

// A language is one constant in builtin/, which holds all that is special about it. A "pattern" is
// a regular expression, as pattern.hpp describes.
namespace jugbase {

/// Compiler options to try when a source does not compile as it is.
struct Dialect {
  std::string_view options;
  std::string_view note;  ///< What to tell the user if these are the first that work.
};

/// A failure that is this machine's and not the solution's, such as a package that is missing.
struct MachineFault {
  std::string_view pattern;  ///< Matches the compiler's or the program's errors, with full paths.
  std::string_view message;  ///< The cause and the cure, with {} for the pattern's group.
  bool is_import = false;    ///< It counts only if a source imports what the group names.
};

/// The main program for a solution that is only a function. callers/README.md says what it does.
struct Caller {
  std::string_view file{};  ///< Its name in callers/, or empty if the language has no caller.
  /// Edits `sources` so that they build together. The solution is the first of them and the caller
  /// is the last. Returns the expression that replaces JUGBASE_CALL in the caller.
  std::string (*adapt)(Sources& sources, const Definition& function) = nullptr;
  /// If true, the caller is the {source} of the commands, and loads "solution.EXTENSION" from its
  /// own folder. If false, the solution stays the {source}, and the caller is one of its helpers.
  bool loads_solution = true;
  /// Whether a source that defines the function should still be run as a whole program.
  bool (*is_whole_program)(std::string_view code) = nullptr;
  /// A solution whose function is named JUGBASE_CALL and always returns true.
  std::string_view known_good{};
  /// Options that provide all of the site's library. They slow the compiler down, so they are used
  /// only if the solution does not compile without them.
  std::string_view whole_library{};
};

/// What `Language::finish` may use.
struct BuildContext {
  const Sources* sources;           ///< As they are in the build's folder.
  std::filesystem::path main_file;  ///< The {source} of the commands.
  std::filesystem::path program;    ///< The {program} of the commands.
  bool is_function;
  /// Runs a command in the build's folder. Throws a CompileError if it fails.
  std::function<void(std::string_view command)> run_tool;
};

/// The `finish` of a language that the native driver cannot serve: an interpreter, or programs that
/// are static or have threads. Each case then takes a process.
inline void add_no_driver(Build& /*build*/, const BuildContext& /*context*/) {}

/// Preloads the native driver into the build's own command.
void add_native_driver(Build& build, const BuildContext& context);

/// How to recognise, build and run the solutions in one language. It owns none of its text.
struct Language {
  std::string_view name;  ///< Empty for a language that only the user's commands describe.
  /// Separated by spaces. The copy of a source that the tools see gets the first.
  std::string_view extensions;
  /// If set, a source must also have this word in its #! line or in USACO's LANG: line.
  std::string_view version_marker{};
  Syntax syntax{};

  // Its toolchain. One that lies in the system's folders needs none of this.
  std::string_view tools{};  ///< The pattern of the names of the commands that `locate` knows.
  /// Finds the real program behind such a command, which may be a shim, and the files it needs.
  Tool (*locate)(const std::filesystem::path& command) = nullptr;
  std::string_view fallback_compiler{};  ///< Used if the usual one is not on the PATH.

  // Its commands. They are split into words as by a shell, and then these are filled in:
  //   {source}    the file to compile or start: the solution, or a caller that loads it
  //   {solution}  the solution, in either case
  //   {program}   where the compiler should put its output
  //   {stack}     the kilobytes of stack that a virtual machine may use
  std::string_view compile{};  ///< For an interpreted language, a check of the syntax, or nothing.
  std::string_view run = "{program}";
  std::span<const Dialect> dialects{};
  /// The compiler's arguments after {source}: the helpers, and where to look for them.
  Words (*helper_arguments)(const Sources& sources) = nullptr;
  /// The name that the solution's file must have, if the language cares.
  std::string (*file_name)(std::string_view code) = nullptr;
  /// The last step of a build. It completes the launch, with any variables of the environment that
  /// follow from `build.limits`, and adds a driver if there is one.
  void (*finish)(Build& build, const BuildContext& context) = add_native_driver;
  bool slow = false;         ///< It gets three times the time and more memory, as Python does.
  bool sanitizable = false;  ///< Its compiler takes gcc's options, so it has the checked builds.

  // Whose fault a failure is.
  std::string_view known_good{};  ///< A program that prints the line "1".
  std::span<const MachineFault> machine_faults{};
  const Language* older = nullptr;  ///< An older version, to try on a source that fails.
  std::string_view older_signs{};   ///< The pattern of code that suggests the older version.
  std::string_view newer_signs{};   ///< The pattern of code that rules it out.

  // Programs of several files.
  /// The pattern of a main function. Without one, any file that no other imports is a program.
  std::string_view entry_point{};
  /// The pattern of a line that imports something, whose name is the group.
  std::string_view imports{};
  std::string_view header_extensions{};  ///< Those of files that are only ever included.
  std::string_view package_index{};      ///< The stem of the file that stands for its folder.
  bool links_by_name = false;      ///< A source can use names from files that it does not import.
  bool allows_many_mains = false;  ///< A helper may have an entry point too.
  /// The pattern of the names of files that its tools look for by themselves, such as go.mod.
  std::string_view support_files{};

  Caller caller{};

  [[nodiscard]] bool is_built_in() const { return !name.empty(); }
  [[nodiscard]] bool has_caller() const { return !caller.file.empty(); }
  [[nodiscard]] std::string_view extension() const {
    return extensions.substr(0, extensions.find(' '));
  }
};

/// What --compile and --run say.
struct Commands {
  std::optional<std::string> compile;
  std::optional<std::string> run;
};

/// How the user wants a solution built and run.
struct BuildOptions {
  Commands commands{};
  bool confined = true;
  bool uses_driver = true;
};

/// The paths, as a command's arguments, of the helpers in `sources` that have one of `extensions`.
Words helpers_with(const Sources& sources, std::initializer_list<std::string_view> extensions);

}  // namespace jugbase
