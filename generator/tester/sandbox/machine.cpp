#include "tester/sandbox/machine.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "jugbase/error.hpp"
#include "support/descriptor.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"
#include "tester/sandbox/limits.hpp"

namespace jugbase {
namespace {

bool is_limited(decltype(RLIMIT_AS) resource) {
  rlimit limit{};
  return ::getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

bool can_reserve(std::uint64_t bytes) {
  void* const memory =
      ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return memory != MAP_FAILED && ::munmap(memory, bytes) == 0;
}

/// Really allocates the bytes, since the count of free blocks does not show the user's quota.
bool has_room(const std::filesystem::path& folder, std::uint64_t bytes) {
  std::string name = folder.parent_path() / "room-XXXXXX";
  const Descriptor file(::mkostemp(name.data(), O_CLOEXEC));
  const int fault =
      file.get() < 0 ? errno : ::posix_fallocate(file.get(), 0, static_cast<off_t>(bytes));
  ::unlink(name.c_str());
  return fault != ENOSPC && fault != EDQUOT;
}

}  // namespace

void require_healthy_machine(const std::filesystem::path& folder, std::string_view messages,
                             std::uint64_t needed_bytes) {
  const std::string words = lower_case(messages.substr(0, 1 << 16));
  const auto says = [&](std::string_view phrase) {
    return words.find(phrase) != std::string::npos;
  };

  // Any program can print these words, so they are not believed without a check. But the check then
  // asks for more room, because a tool that fails removes its files and so frees a little.
  const bool complains = says("no space left on device") || says("disk quota exceeded");
  if (!has_room(folder, complains ? kMaxOutputBytes : 1 << 16)) {
    throw Error(fmt::format("the disk that holds {} is full: make room, or set TMPDIR",
                            shell_word(folder.parent_path().parent_path().native())));
  }

  constexpr std::array kOutOfMemory{
      "out of memory",      "memory exhausted",    "cannot allocate", "could not reserve",
      "could not allocate", "insufficient memory", "failed to map",   "failed to reserve",
      "outofmemory",        "killed signal"};
  const bool limited = is_limited(RLIMIT_AS) || is_limited(RLIMIT_DATA);
  if ((needed_bytes > 0 && !can_reserve(needed_bytes)) ||
      (limited && std::ranges::any_of(kOutOfMemory, says))) {
    throw Error(fmt::format("this machine has too little memory for it{}",
                            limited ? ": raise ulimit -v and -d" : ""));
  }
}

}  // namespace jugbase
