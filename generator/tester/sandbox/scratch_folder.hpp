#pragma once

#include <filesystem>

namespace jugbase {

/// A new private folder among the temporary files, removed with all that it holds.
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

/// Removes what `folder` holds, even where a program has taken its own permissions away.
void empty_folder(const std::filesystem::path& folder);

}  // namespace jugbase
