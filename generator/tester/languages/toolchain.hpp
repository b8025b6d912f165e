#pragma once

#include <filesystem>
#include <optional>

#include "tester/sandbox/spawn.hpp"

// Finding the user's compilers and interpreters, and the files that a sandbox must let them read.
namespace jugbase {

struct Tool {
  std::filesystem::path file;  ///< The real program, and not a shim that starts it.
  std::vector<std::filesystem::path> readable{};  ///< The files and folders that it needs.
  Words environment{};
};

/// The words of `command`, split at spaces outside quotes as a shell would. Nothing is expanded.
Words split_command(std::string_view command);

/// The command `name` as a shell would find it.
std::optional<std::filesystem::path> on_path(const std::string& name);

/// The file behind any links, under the name of `command` if it has that one too.
std::filesystem::path real_file(const std::filesystem::path& command);

/// Whether `command` is a binary in the system's folders, which every sandbox may read.
bool is_in_system(const std::filesystem::path& command);

/// Runs one of the user's tools outside any sandbox, to ask it about itself, and returns all that
/// it prints. Throws with its message if it fails.
std::string ask_tool(const std::filesystem::path& command, std::string_view arguments);

/// Adds what any tool needs to read: its file, its shared libraries, the folders that are named
/// after it, and the conda environment that it is in. Drops any folder that would expose the user's
/// other files, such as the home folder or ~/lib.
Tool with_needed_files(Tool tool);

}  // namespace jugbase
