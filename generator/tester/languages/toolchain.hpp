#pragma once

#include <filesystem>

#include "tester/sandbox/spawn.hpp"

// The user's own compilers and interpreters, which a sandbox has to be shown.
namespace jugbase {

/// The words of `command`, split at spaces outside quotes as a shell would. Nothing is expanded.
Words split_command(std::string_view command);

/// The real file behind the command `name` on the PATH. Throws if there is none, and
/// then says so if the source has a `declaration` that asks for it.
std::filesystem::path find_tool(const std::string& name, std::string_view declaration);

}  // namespace jugbase
