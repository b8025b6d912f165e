#include "tester/sandbox/machine.hpp"

#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <array>

#include "jugbase/error.hpp"
#include "support/numbers.hpp"
#include "support/quote.hpp"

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

}  // namespace

void require_healthy_machine(const std::filesystem::path& folder, std::string_view said,
                             std::uint64_t needed_bytes) {
  const std::string words = lower_case(said.substr(0, 1 << 16));
  const auto says = [&](std::string_view phrase) {
    return words.find(phrase) != std::string::npos;
  };

  // A tool removes its files when it fails, so the disk need not be full any more.
  struct statvfs disk {};
  const bool known = ::statvfs(folder.c_str(), &disk) == 0;
  const bool full = known && ((disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < 1 << 16) ||
                              (disk.f_files > 0 && disk.f_favail == 0));
  if (full || says("no space left on device") || says("disk quota exceeded")) {
    throw Error(fmt::format("the disk that holds {} is full: make room, or set TMPDIR",
                            shell_word(folder.parent_path().parent_path().native())));
  }

  constexpr std::array kOutOfMemory{
      "out of memory",      "memory exhausted",    "cannot allocate", "could not reserve",
      "could not allocate", "insufficient memory", "failed to map",   "failed to reserve",
      "outofmemory",        "killed signal"};
  const bool limited = is_limited(RLIMIT_AS) || is_limited(RLIMIT_DATA);
  if (says("killed signal terminated program") ||
      (needed_bytes > 0 && !can_reserve(needed_bytes)) ||
      (limited && std::ranges::any_of(kOutOfMemory, says))) {
    throw Error(fmt::format("this machine has too little memory for it{}",
                            limited ? ": raise ulimit -v and -d" : ""));
  }
}

}  // namespace jugbase
