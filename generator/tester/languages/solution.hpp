#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "tester/languages/language.hpp"

namespace jugbase {

/// Someone's program.
struct Solution {
  std::filesystem::path path;
  const Language* language;
};

/// The solutions that `paths` name, with the source files in folders in the order of their names.
/// Throws for a path that gives none.
std::vector<Solution> find_solutions(std::span<const std::string> paths);

/// The bytes of its file. Throws if they cannot be read.
std::string read_solution(const Solution& solution);

}  // namespace jugbase
