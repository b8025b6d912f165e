#pragma once

#include <filesystem>
#include <optional>

#include "tester/sandbox/spawn.hpp"

// The user's own compilers and interpreters, which a sandbox has to be shown.
namespace jugbase {

struct Tool {
  std::filesystem::path file;                ///< What to start, which is no shim.
  std::vector<std::filesystem::path> own{};  ///< The files and folders that it needs to read.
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

/// All that a command of the user's prints when it is asked about itself, outside any sandbox.
/// Throws with its words if it fails.
std::string ask(const std::filesystem::path& command, std::string_view arguments);

/// Adds what is any tool's own: its file, its shared libraries, the folders that are named after
/// it, and the conda environment that it is in. It takes out what is a general folder of the home.
Tool with_own_files(Tool tool);

}  // namespace jugbase
