#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace jugbase {

/// Options to compile with, and what to tell the user if they are the first that work.
struct Dialect {
  std::string_view options;
  std::string_view note;
};

/// Commands are split into words as by a shell, and then {source} and {program} are filled in.
struct Language {
  enum class Driver { none, native };

  std::string_view name;
  std::string_view extensions;  ///< The first is that of the copy which the tools see.
  std::string_view compile{};
  std::string_view run = "{program}";
  Driver driver = Driver::native;
  bool slow = false;                    ///< Judges give it more time and memory.
  std::span<const Dialect> dialects{};  ///< To try if it does not compile as it is.
  bool sanitizable = false;

  [[nodiscard]] std::string_view extension() const {
    return extensions.substr(0, extensions.find(' '));
  }
};

/// A file that is ready to run.
inline constexpr Language kExecutable{.name = "executable", .extensions = ""};

/// The language that the extension of `path` stands for, or null.
const Language* language_of(const std::filesystem::path& path);

/// "C (.c), C++ (.cpp), ..."
std::string known_languages();

}  // namespace jugbase
