#pragma once

#include "tester/languages/solution.hpp"
#include "tester/sandbox/sandbox.hpp"

namespace jugbase {

/// A solution that is ready to run.
struct Build {
  Words command;
  Words fast_command{};  ///< The same object code with the fast runner's driver, if it links.
  std::string note{};    ///< What it took to compile, if that was not the usual.
  bool calls_freopen = false;
};

struct CompileError {
  std::string diagnostics;
};

struct CompileOptions {
  bool sanitize = false;
  bool fast = false;
};

/// What compilers and sanitizers call a solution, whatever its own name, before the extension.
inline constexpr std::string_view kSourceStem = "solution";

/// Compiles as a judge would, into the sandbox's folder. Throws a CompileError, or an Error if
/// the compiler is missing.
Build compile(const Solution& solution, const CompileOptions& options, Sandbox& sandbox);

}  // namespace jugbase
