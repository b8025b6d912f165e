#pragma once

#include <string>

#include "support/descriptor.hpp"

// Reading and writing whole files.
namespace jugbase {

inline constexpr std::size_t kMaxWholeFileBytes = 256 << 20;

// These throw on failure, and past kMaxWholeFileBytes.
/// All that is left to read.
std::string read_rest(int descriptor);
/// All of a file that has been written through the same descriptor.
std::string read_back(const Descriptor& file);
std::string read_file(const std::filesystem::path& path);

/// Creates a folder and its parents. Throws on failure.
void create_folders(const std::filesystem::path& path);

/// Writes in place, which suits a scratch file; a user's file needs save_file. Throws on failure.
void write_file(const std::filesystem::path& path, std::string_view text);

}  // namespace jugbase
