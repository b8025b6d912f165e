#include "support/descriptor.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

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

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

}  // namespace jugbase
