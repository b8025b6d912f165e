#pragma once

#include <span>

#include "tester/languages/solution.hpp"

namespace jugbase {

struct Submissions {
  std::vector<Solution> solutions;
  std::vector<std::filesystem::path> skipped;  ///< Documents, data and the like, found in folders.
};

/// What `paths` name, by the rules for folders in docs/testing.md, and in the order of names within
/// a folder. `function` is what the judge calls, if it calls one. Throws if there is
/// nothing to report.
Submissions find_solutions(std::span<const std::string> paths, std::string_view function);

}  // namespace jugbase
