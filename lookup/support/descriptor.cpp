#include "support/descriptor.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "jugbase/error.hpp"
#include "support/quote.hpp"

namespace jugbase {

void throw_errno(std::string_view action) {
  throw Error(fmt::format("cannot {}: {}", action, std::strerror(errno)));
}

void throw_errno(std::string_view verb, const std::filesystem::path& path) {
  throw_errno(fmt::format("{} {}", verb, shell_word(path.native())));
}

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

Descriptor Descriptor::open(const std::filesystem::path& path, int flags) {
  const int number = ::open(path.c_str(), flags | O_CLOEXEC, 0666);
  if (number < 0) throw_errno((flags & O_CREAT) != 0 ? "write" : "open", path);
  return Descriptor(number);
}

std::size_t read_some(int descriptor, std::span<char> into) {
  while (true) {
    const ssize_t count = ::read(descriptor, into.data(), into.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) throw_errno("read the input");
  }
}

std::string read_rest(int descriptor) {
  std::string bytes;
  // With room for all of a file, the string need not move as it grows. A pipe has the size 0.
  if (struct stat status{}; ::fstat(descriptor, &status) == 0) {
    bytes.reserve(std::min(static_cast<std::size_t>(status.st_size), kMaxWholeFileBytes));
  }
  std::array<char, 1 << 16> buffer;
  while (const std::size_t count = read_some(descriptor, buffer)) {
    if (bytes.size() + count > kMaxWholeFileBytes) {
      throw Error(fmt::format("cannot read a file of over {} MB", kMaxWholeFileBytes >> 20));
    }
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

std::string read_back(const Descriptor& file) {
  ::lseek(file.get(), 0, SEEK_SET);
  return read_rest(file.get());
}

std::string read_file(const std::filesystem::path& path) {
  const Descriptor file = Descriptor::open(path, O_RDONLY);
  try {
    return read_rest(file.get());
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", shell_word(path.native()), error.what()));
  }
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

void create_folders(const std::filesystem::path& path) {
  std::error_code fault;
  create_directories(path, fault);
  errno = fault.value();
  if (fault) throw_errno("create", path);
}

void write_file(const std::filesystem::path& path, std::string_view text) {
  const Descriptor file = Descriptor::open(path, O_WRONLY | O_CREAT | O_TRUNC);
  if (!write_all(file.get(), text)) throw_errno("write", path);
}

}  // namespace jugbase
