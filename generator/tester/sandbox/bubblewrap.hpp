#pragma once

#include <filesystem>

#include "tester/sandbox/spawn.hpp"

namespace jugbase {

/// What a program may see beside the system's compilers and libraries.
struct Access {
  std::filesystem::path writable;  ///< Its working folder.
  std::vector<std::filesystem::path> readable{};
  std::vector<std::filesystem::path> prefixes{};  ///< Of toolchains: their bin, lib and the like.
};

/// Whether bubblewrap is installed and the system lets it start.
bool can_isolate();

/// The words that run a command in `access.writable`: inside bubblewrap if it can start, with no
/// network and no other file or process of the user's.
Words confinement(const Access& access);

}  // namespace jugbase
