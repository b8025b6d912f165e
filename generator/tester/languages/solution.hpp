#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace jugbase {

/// The path of someone's program.
using Solution = std::filesystem::path;

struct Submissions {
  std::vector<Solution> solutions;
  std::vector<std::filesystem::path> skipped;  ///< Documents, data and the like, found in folders.
};

/// What `paths` name, with the files in folders in the order of their names. Throws for a path that
/// gives no solution.
Submissions find_solutions(std::span<const std::string> paths);

/// The bytes of its file. Throws if they cannot be read.
std::string read_solution(const Solution& solution);

}  // namespace jugbase
