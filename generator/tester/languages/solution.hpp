#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace jugbase {

/// Where the files of someone's program are.
struct Solution {
  std::filesystem::path path;  ///< The file that has its entry point.
  /// The headers, modules and other sources that it uses.
  std::vector<std::filesystem::path> helpers{};
  std::filesystem::path folder{};  ///< The folder to test, to find it again with those helpers.
  /// Files beside it that it seems to use, but does not get, because it is tested as a lone file.
  std::vector<std::filesystem::path> neighbours{};
  std::string refusal{};  ///< If `path` cannot be run, a printable message that says why.
};

struct SourceFile {
  std::filesystem::path name;  ///< Relative to the folder that holds all of the solution's files.
  std::string text;
};

/// A solution's files, with the one that has its entry point first.
using Sources = std::vector<SourceFile>;

/// The bytes of one file. Throws if they cannot be read.
std::string read_source(const std::filesystem::path& file);

/// Reads all of a solution's files, less any byte order marks. Throws as read_source() does.
Sources read_sources(const Solution& solution);

}  // namespace jugbase
