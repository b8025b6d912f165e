#pragma once

#include <sys/types.h>

#include <filesystem>
#include <map>
#include <optional>

#include "support/descriptor.hpp"

namespace jugbase {

/// A file that replaces its target whole, or not at all. It keeps the target's mode, and a target
/// that is a symbolic link stays one.
///
/// It is written as .NAME.tmp beside the target. The name is fixed, so a process that is killed
/// leaves at most one such file, which the next one reuses; a lock on it makes a second writer
/// wait for the first.
class AtomicFile {
 public:
  explicit AtomicFile(const std::filesystem::path& target);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  /// Discards the file unless it was committed.
  ~AtomicFile();

  void write(std::uint64_t offset, std::string_view bytes);

  /// Syncs the file and gives it the target's name.
  void commit();

 private:
  std::filesystem::path target_;
  std::filesystem::path temporary_;
  Descriptor file_;
  std::optional<mode_t> mode_;  ///< The target's, if it exists.
  bool committed_ = false;
};

/// Writes a user's file as an AtomicFile. A device or a pipe cannot be replaced, and is written to.
void save_file(const std::filesystem::path& path, std::string_view text);

/// Creates all of these files, which must not exist yet, or else none of them.
void save_new_files(const std::map<std::filesystem::path, std::string>& files);

}  // namespace jugbase
