#include "build/atomic_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "build/interrupt.hpp"
#include "jugbase/error.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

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
  target_ = weakly_canonical(absolute(target));  // A symbolic link stays one.
  temporary_ = target_.parent_path() / ("." + target_.filename().native() + ".tmp");
  // The writer that held the lock may have renamed or removed what this one opened.
  do {
    file_ =
        Descriptor(::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666));
    if (file_.get() < 0 || ::flock(file_.get(), LOCK_EX) != 0) {
      check_interrupt();
      throw_errno("write", target_);
    }
  } while (!is_named(file_, temporary_));
  if (::ftruncate(file_.get(), 0) != 0) throw_errno("write", target_);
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
  if (::fsync(file_.get()) != 0 || ::rename(temporary_.c_str(), target_.c_str()) != 0) {
    throw_errno("write", target_);
  }
  committed_ = true;
  ::fsync(Descriptor::open(target_.parent_path(), O_RDONLY | O_DIRECTORY).get());
}

}  // namespace jugbase
