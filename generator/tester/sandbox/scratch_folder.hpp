#pragma once

#include <filesystem>

namespace jugbase {

/// Owns a new private folder in TMPDIR. The destructor removes it with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// Removes what `folder` holds, even subfolders that a program has made unreadable.
void empty_folder(const std::filesystem::path& folder);

}  // namespace jugbase
