#pragma once

#include <optional>

#include "tester/sandbox/sandbox.hpp"

namespace jugbase {

/// The plain build is the judge's. C and C++ also have two checked builds, which look for faults
/// that the plain one may get away with.
enum class BuildKind { plain, sanitized, memcheck };

/// The names of a solution's files, for turning a tool's messages back into the author's terms.
struct SourceNames {
  std::string folder{};  ///< The build's folder, which holds the copies that the tools see.
  std::string copy{};    ///< The name there of the file with the entry point.
  std::string own{};     ///< The name that its author gave that file.
  Words helpers{};       ///< The other files, which keep their names.
};

/// Thrown when a solution does not compile.
struct CompileError {
  std::string diagnostics;
  SourceNames names{};
  bool is_refusal = true;  ///< False if the compiler crashed or passed its limits instead.
};

/// A solution that is ready to run.
struct Build {
  BuildKind kind = BuildKind::plain;
  Access access{};                 ///< Each run makes its own folder beside `access.writable`.
  Launch launch{};                 ///< As a user would start it, with no driver loaded.
  std::optional<Launch> driver{};  ///< The same program under a driver, for the fast runner.
  Limits limits{};                 ///< For one case.
  bool limits_are_guessed = false;
  SourceNames names{};
  std::string note{};            ///< Tells the user if it compiled only in an unusual dialect.
  bool is_function = false;      ///< Its main program is a caller, which can answer whole rows.
  bool takes_hash_seed = false;  ///< PYTHONHASHSEED decides the order of its sets.
  std::string warnings{};        ///< What the compiler printed. Only the sanitized build asks.
};

}  // namespace jugbase
