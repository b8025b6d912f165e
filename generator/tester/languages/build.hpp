#pragma once

#include <optional>

#include "tester/sandbox/sandbox.hpp"

namespace jugbase {

/// The plain build is the judge's. C and C++ also have two checked builds, which look for faults
/// that the plain one may get away with.
enum class BuildKind { plain, sanitized, memcheck };

/// What tools call a solution's files, and what its author does.
struct SourceNames {
  std::string folder{};  ///< Of the copies.
  std::string copy{};    ///< That of the file with the entry point, which is renamed.
  std::string own{};
  Words helpers{};  ///< These keep their names.
};

struct CompileError {
  std::string diagnostics;
  SourceNames names{};
  bool is_refusal = true;  ///< The compiler came to an end, and said no.
};

/// A solution that is ready to run.
struct Build {
  BuildKind kind = BuildKind::plain;
  Access access{};                 ///< Its runs make their folders beside the writable one.
  Launch launch{};                 ///< As a user would start it, with no driver loaded.
  std::optional<Launch> driver{};  ///< The same program under a driver, for the fast runner.
  Limits limits{};                 ///< For one case.
  bool limits_are_guessed = false;
  SourceNames names{};
  std::string note{};            ///< What it took to compile, if that was not the usual.
  bool is_function = false;      ///< A caller is its main program, and answers whole rows.
  bool takes_hash_seed = false;  ///< PYTHONHASHSEED decides the order of its sets.
  std::string warnings{};        ///< The compiler's, for the sanitized build.
};

}  // namespace jugbase
