#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace jugbase {

/// Options to compile with, and what to tell the user if they are the first that work.
struct Dialect {
  std::string_view options;
  std::string_view note;
};

/// The main program for a solution that is only a function.
struct Caller {
  std::string_view file{};
  std::string_view (*text)() = nullptr;
};

/// Commands are split into words as by a shell, and then {source} and {program} are filled in. With
/// a caller, that is the {source}; {solution} is always the user's own file.
struct Language {
  enum class Driver { native, python, java, caller };

  std::string_view name;
  std::string_view extensions;     ///< The first is that of the copy which the tools see.
  std::string_view declaration{};  ///< If the source must also have this in its #! or LANG: line.
  std::string_view compile{};
  std::string_view run = "{program}";
  Driver driver = Driver::native;
  bool slow = false;                    ///< Judges give it more time and memory.
  std::span<const Dialect> dialects{};  ///< To try if it does not compile as it is.
  bool sanitizable = false;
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

/// The language of the file at `path`, whose bytes are `source`. It refers to `commands`, which
/// replace those that are built in. Throws if it is unknown.
Language language_of(const std::filesystem::path& path, std::string_view source,
                     const Commands& commands);

}  // namespace jugbase
