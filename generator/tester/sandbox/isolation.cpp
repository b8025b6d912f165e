#include "tester/sandbox/isolation.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "jugbase/error.hpp"
#include "tester/sandbox/system_calls.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

// System headers may be older than the kernel, so rights from after version 1 are spelled out.
constexpr std::uint64_t kFirstRights = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1;
constexpr std::uint64_t kRefer = 1 << 13;     // From version 2.
constexpr std::uint64_t kTruncate = 1 << 14;  // From version 3.
constexpr std::uint64_t kRead =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t kWrite = kRead | LANDLOCK_ACCESS_FS_WRITE_FILE | kRefer | kTruncate |
                                 LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                 LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG;
constexpr std::uint64_t kFileRights = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                      LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;

long landlock_version() {
  return ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

std::vector<fs::path> entries_named(const fs::path& folder, auto wanted) {
  std::vector<fs::path> found;
  std::error_code absent;
  for (const fs::path& entry : fs::directory_iterator(folder, absent)) {
    if (wanted(entry.filename().native())) found.push_back(entry);
  }
  return found;
}

std::vector<fs::path> system_paths() {
  std::vector<fs::path> paths = entries_named("/etc", [](const std::string& name) {
    constexpr std::array kSettings{"crypto-policies", "fpc",  "java",
                                   "ld.so.cache",     "mono", "python"};
    return std::ranges::any_of(kSettings,
                               [&](const char* start) { return name.starts_with(start); });
  });
  for (const char* prefix : {"/", "/usr", "/usr/local"}) {
    std::ranges::move(installed_parts(prefix), std::back_inserter(paths));
  }
  // These are where people keep things of their own.
  std::erase_if(
      paths, [](const fs::path& path) { return path == "/share" || path == "/usr/local/share"; });
  paths.insert(paths.end(), {"/dev/zero", "/dev/random", "/dev/urandom", "/proc/cpuinfo",
                             "/proc/meminfo", "/sys/devices/system/cpu"});
  return paths;
}

Descriptor handle_of(const fs::path& path) {
  return Descriptor(::open(path.c_str(), O_PATH | O_CLOEXEC));
}

/// A path that does not exist needs no rule.
void allow(const Descriptor& ruleset, const Descriptor& path, std::uint64_t rights) {
  struct stat status {};
  if (::fstat(path.get(), &status) != 0) return;
  const landlock_path_beneath_attr rule{S_ISDIR(status.st_mode) ? rights : rights & kFileRights,
                                        path.get()};
  if (::syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0) {
    throw_errno("add a Landlock rule");
  }
}

}  // namespace

std::vector<fs::path> installed_parts(const fs::path& prefix) {
  return entries_named(prefix, [](const std::string& name) {
    constexpr std::array kParts{"bin", "include", "lib", "lib32", "lib64", "libexec", "share"};
    return std::ranges::count(kParts, name) > 0 || name.ends_with("-linux-gnu");
  });
}

void require_isolation() {
  if (landlock_version() >= 1) return;
  const int fault = errno;
  throw Error(fmt::format(
      "it cannot be isolated, because Landlock is {}. To run it with all your own rights, give "
      "--unconfined",
      fault == EOPNOTSUPP
          ? "switched off: add landlock to the kernel's lsm= boot option"
          : fmt::format(
                "not available ({}): use Linux 5.13 or later, and in a container, Docker 23 "
                "or later",
                std::strerror(fault))));
}

Isolation::Isolation(const Access& access) {
  for (const fs::path& path : system_paths()) readable_.push_back(handle_of(path));
  for (const fs::path& path : access.readable) readable_.push_back(handle_of(path));
  writable_.push_back(handle_of(access.writable));
  writable_.push_back(handle_of("/dev/null"));

  // For root. The filter would keep a program from gaining them again, but so that the kernel
  // does not try, and randomise its addresses, root is first made an ordinary user.
  ::prctl(PR_SET_SECUREBITS, SECBIT_NOROOT);
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  const std::array<__user_cap_data_struct, 2> none{};
  if (::syscall(SYS_capset, &header, none.data()) != 0) throw_errno("drop capabilities");
  allow_only_harmless_calls();
}

void Isolation::enter() const {
  const long version = landlock_version();
  const std::uint64_t known =
      kFirstRights | (version >= 2 ? kRefer : 0) | (version >= 3 ? kTruncate : 0);
  const Descriptor ruleset(
      static_cast<int>(::syscall(SYS_landlock_create_ruleset, &known, sizeof(known), 0)));
  if (ruleset.get() < 0) throw_errno("make a Landlock ruleset");
  for (const Descriptor& path : readable_) allow(ruleset, path, kRead);
  for (const Descriptor& path : writable_) allow(ruleset, path, kWrite & known);
  // Runtimes read these. The rest of /proc tells of other processes, and of the network.
  for (const char* own : {"maps", "stat", "statm", "status", "cmdline", "environ", "auxv"}) {
    allow(ruleset, handle_of(fs::path("/proc/self") / own), kRead);
  }
  if (::syscall(SYS_landlock_restrict_self, ruleset.get(), 0) != 0) throw_errno("enforce Landlock");
  forbid_supervising();
}

}  // namespace jugbase
