#include "support/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "jugbase/error.hpp"
#include "support/quote.hpp"

namespace jugbase {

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
