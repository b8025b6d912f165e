#include "tester/sandbox/scratch_folder.hpp"

#include <cstdlib>

#include "support/descriptor.hpp"

namespace jugbase {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
  std::string name = fs::canonical(fs::temp_directory_path()) / "jugbase-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) throw_errno("create", name);
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  empty_folder(path_);
  std::error_code ignored;
  fs::remove(path_, ignored);
}

void empty_folder(const fs::path& folder) {
  std::error_code ignored;
  fs::permissions(folder, fs::perms::owner_all, ignored);
  for (fs::directory_iterator entry(folder, ignored); entry != end(entry);
       entry.increment(ignored)) {
    if (is_directory(entry->symlink_status(ignored))) empty_folder(entry->path());
    fs::remove_all(entry->path(), ignored);
  }
}

}  // namespace jugbase
