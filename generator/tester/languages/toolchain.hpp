#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// The user's own compilers and interpreters, which a sandbox has to be shown.
namespace jugbase {

/// The real file behind the command `name` on the PATH. Throws if there is none.
std::string require_tool(const std::string& name);

/// The folders that all the tools found are installed under, such as /usr or a pyenv version.
std::vector<std::filesystem::path> toolchain_prefixes();

}  // namespace jugbase
