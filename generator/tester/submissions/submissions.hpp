#pragma once

#include <span>

#include "tester/languages/solution.hpp"

namespace jugbase {

struct Submissions {
  std::vector<Solution> solutions;
  std::vector<std::filesystem::path> skipped;  ///< Documents, data and the like, found in folders.
};

/// Finds the solutions in `paths`, by the rules for folders in docs/testing.md. Those of one folder
/// are sorted by name. `function` is what the judge calls, if anything. Throws if a path does not
/// exist, or if the only path holds no program.
Submissions find_solutions(std::span<const std::string> paths, std::string_view function);

}  // namespace jugbase
