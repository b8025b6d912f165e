#pragma once

#include <optional>

#include "tester/sandbox/sandbox.hpp"

namespace jugbase {

/// The plain build is the judge's. C and C++ also have two checked builds, which look for faults
/// that the plain one may get away with.
enum class BuildKind { plain, sanitized, memcheck };

/// A solution that is ready to run.
struct Build {
  BuildKind kind = BuildKind::plain;
  Access access{};                 ///< Its runs make their folders beside the writable one.
  Launch launch{};                 ///< As a user would start it, with no driver loaded.
  std::optional<Launch> driver{};  ///< The same program under a driver, for the fast runner.
  Limits limits{};                 ///< For one case.
  std::string source_name{};       ///< What tools call their copy of the source.
  std::string note{};              ///< What it took to compile, if that was not the usual.
  bool is_function = false;        ///< A caller is its main program, and answers whole rows.
  bool takes_hash_seed = false;    ///< PYTHONHASHSEED decides the order of its sets.
  std::string warnings{};          ///< The compiler's, for the sanitized build.
};

}  // namespace jugbase
