#pragma once

#include <filesystem>

#include "support/descriptor.hpp"

namespace jugbase {

/// A file that replaces its target whole, or not at all.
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
  bool committed_ = false;
};

}  // namespace jugbase
