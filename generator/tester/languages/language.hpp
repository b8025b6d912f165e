#pragma once

#include <span>

#include "tester/languages/build.hpp"
#include "tester/languages/outline.hpp"
#include "tester/languages/solution.hpp"
#include "tester/languages/toolchain.hpp"

// A language is one declaration in builtin/, which holds all that is special about it. Its patterns
// are those of pattern.hpp.
namespace jugbase {

/// Options to compile with, and what to tell the user if they are the first that work.
struct Dialect {
  std::string_view options;
  std::string_view note;
};

/// A failure that is this machine's and not the solution's.
struct Excuse {
  std::string_view pattern;  ///< Of the errors of the compiler or the program.
  std::string_view message;  ///< The cause and the cure, with {} for the pattern's group.
  bool is_import = false;    ///< It counts only if a source imports what the group names.
};

/// The main program for a solution that is only a function. callers/README.md says what it does.
struct Caller {
  std::string_view file{};  ///< In callers/. Its copy lies beside the solution's.
  /// Makes the `sources` fit for the caller, which is the last of them, and returns the expression
  /// that stands for JUGBASE_CALL there.
  std::string (*adapt)(Sources& sources, const Definition& function) = nullptr;
  bool is_start = true;  ///< It is the {source} of the commands, and loads the solution itself.
  /// Whether a source that has the function is a whole program all the same.
  bool (*is_whole_program)(std::string_view code) = nullptr;
  std::string_view known_good{};  ///< JUGBASE_CALL, which returns true.
  /// Options that give it all of the site's library, where that is too slow to give every time.
  std::string_view whole_library{};
};

/// What the last step of a build may use.
struct Workshop {
  const Sources* sources;       ///< As they are in the build's folder.
  std::filesystem::path start;  ///< The {source}.
  std::filesystem::path program;
  bool is_function;
  std::function<void(std::string_view command)> run_tool;
};

/// For a language whose programs no driver can serve.
inline void add_no_driver(Build& /*build*/, const Workshop& /*workshop*/) {}

/// Preloads the native driver into the build's own command.
void add_native_driver(Build& build, const Workshop& workshop);

struct Language {
  std::string_view name;
  std::string_view extensions;     ///< The first is that of the copy which the tools see.
  std::string_view declaration{};  ///< If the source must also have this in its #! or LANG: line.
  Syntax syntax{};

  // Its toolchain.
  std::string_view tools{};  ///< The pattern of the commands that `locate` knows.
  /// Asks such a command, as it is on the PATH, where it really is and which files are its own.
  Tool (*locate)(const std::filesystem::path& command) = nullptr;
  std::string_view stand_in{};  ///< The compiler to use if the usual one is not on the PATH.

  // Commands are split into words as by a shell, and then {source}, {solution}, {program} and
  // {stack} are filled in. {solution} is the user's file even where a caller is the {source}.
  // {stack} is the kilobytes that a virtual machine may take for one.
  std::string_view compile{};
  std::string_view run = "{program}";
  std::span<const Dialect> dialects{};  ///< To try if it does not compile as it is.
  /// What follows the {source} of a compiler: the other files, and where to look for them.
  Words (*helper_arguments)(const Sources& sources) = nullptr;
  /// The name that the solution's file must have, if the language cares.
  std::string (*file_name)(std::string_view code) = nullptr;
  /// Completes the launch, and adds a driver if there is one.
  void (*finish)(Build& build, const Workshop& workshop) = add_native_driver;
  bool slow = false;  ///< Judges give it more time and memory.
  bool sanitizable = false;

  // Whose fault a failure is.
  std::string_view known_good{};  ///< A program that prints 1.
  std::span<const Excuse> excuses{};
  const Language* older = nullptr;  ///< An older version, which a source that fails may be in.
  std::string_view older_signs{};   ///< The pattern of such a source,
  std::string_view newer_signs{};   ///< and that of one which cannot be.

  // Programs of several files.
  std::string_view entry_point{};  ///< With no pattern, any script that no other imports has one.
  std::string_view imports{};      ///< The pattern of a line whose group names other files.
  bool links_by_name = false;      ///< A source also uses the files that define its names.
  bool has_many_mains = false;     ///< A helper may have an entry point too.
  std::string_view companions{};   ///< The pattern of files that its tools look for by themselves.

  Caller caller{};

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

/// The arguments for those helpers of `sources` whose names have one of `extensions`.
Words helpers_with(const Sources& sources, std::initializer_list<std::string_view> extensions);

}  // namespace jugbase
