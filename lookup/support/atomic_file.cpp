#include "support/atomic_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <vector>

#include "jugbase/error.hpp"
#include "support/files.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

/// Whether `path` still names the open `file`.
bool is_named(const Descriptor& file, const fs::path& path) {
  struct stat held {};
  struct stat named {};
  return ::fstat(file.get(), &held) == 0 && ::lstat(path.c_str(), &named) == 0 &&
         held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

}  // namespace

AtomicFile::AtomicFile(const fs::path& target) {
  if (!target.has_filename() || (exists(target) && !is_regular_file(target))) {
    throw Error(shell_word(target.native()) + " is not a regular file");
  }
  target_ = weakly_canonical(absolute(target));
  // That leaves a link whose file does not exist yet.
  constexpr int kMaxLinks = 40;
  for (int links = 0; is_symlink(target_); ++links) {
    if (links == kMaxLinks) throw Error(shell_word(target.native()) + " is a loop of links");
    target_ = weakly_canonical(target_.parent_path() / read_symlink(target_));
  }
  temporary_ = target_.parent_path() / ("." + target_.filename().native() + ".tmp");
  // The writer that held the lock may have renamed or removed what this one opened.
  do {
    file_ =
        Descriptor(::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666));
    if (file_.get() < 0 || ::flock(file_.get(), LOCK_EX) != 0) {
      if (errno == EINTR) throw Error("interrupted; nothing was written");
      throw_errno("write", target_);
    }
  } while (!is_named(file_, temporary_));
  if (::ftruncate(file_.get(), 0) != 0) throw_errno("write", target_);
  // Set before any byte is written, so that a private file's contents are never open to others. The
  // owner may write until the commit, or a file left by a killed process could not be reused.
  if (struct stat old{}; ::stat(target_.c_str(), &old) == 0) {
    mode_ = old.st_mode & ACCESSPERMS;
    ::fchmod(file_.get(), *mode_ | S_IWUSR);
  }
}

AtomicFile::~AtomicFile() {
  if (!committed_) ::unlink(temporary_.c_str());
}

void AtomicFile::write(std::uint64_t offset, std::string_view bytes) {
  if (::lseek(file_.get(), static_cast<off_t>(offset), SEEK_SET) < 0 ||
      !write_all(file_.get(), bytes)) {
    throw_errno("write", target_);
  }
}

void AtomicFile::commit() {
  if (mode_) ::fchmod(file_.get(), *mode_);  // A file system without modes may refuse.
  if (::fsync(file_.get()) != 0 || ::rename(temporary_.c_str(), target_.c_str()) != 0) {
    throw_errno("write", target_);
  }
  committed_ = true;
  ::fsync(Descriptor(::open(target_.parent_path().c_str(), O_RDONLY | O_CLOEXEC)).get());
}

void save_file(const fs::path& path, std::string_view text) {
  // /dev/stdout may lead to a regular file, which the shell has open and must not lose.
  if (is_other(path) || path.native().starts_with("/dev/fd/") || path.parent_path() == "/dev") {
    return write_file(path, text);
  }
  if (exists(path) && ::access(path.c_str(), W_OK) != 0) throw_errno("write", path);
  AtomicFile file(path);
  file.write(0, text);
  file.commit();
}

void save_new_files(const std::map<fs::path, std::string>& files) {
  std::vector<fs::path> saved;
  try {
    for (const auto& [path, text] : files) {
      save_file(path, text);
      saved.push_back(path);
    }
  } catch (const Error&) {
    for (const fs::path& path : saved) ::unlink(path.c_str());
    throw;
  }
}

}  // namespace jugbase
