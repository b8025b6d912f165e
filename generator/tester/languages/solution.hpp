#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace jugbase {

/// Someone's program, where it lies.
struct Solution {
  std::filesystem::path path;  ///< The file that has its entry point.
  /// The headers, modules and sources that it may use, and does.
  std::vector<std::filesystem::path> helpers{};
  std::filesystem::path folder{};  ///< The one that gives it those helpers, when it is tested.
  /// Those beside it that it seems to use, but may not, since it stands alone.
  std::vector<std::filesystem::path> neighbours{};
  std::string refusal{};  ///< Why there is nothing to run at `path`, if there is not. Printable.
};

struct SourceFile {
  std::filesystem::path name;  ///< From the folder that holds all of the solution's files.
  std::string text;
};

/// A solution's files, with the one that has its entry point first.
using Sources = std::vector<SourceFile>;

/// The bytes of one file. Throws if they cannot be read.
std::string read_source(const std::filesystem::path& file);

/// They have no byte order marks. Throws as read_source() does.
Sources read_sources(const Solution& solution);

}  // namespace jugbase
