#include "tester/sandbox/isolation.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <linux/securebits.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <memory>
#include <sstream>

#include "jugbase/error.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

// System headers may be older than the kernel, so rights from after version 1 are spelled out.
constexpr std::uint64_t kVersion1Rights = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1;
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

/// The entries of `folder` whose names are `wanted`. A folder that does not exist has none.
std::vector<fs::path> entries_named(const fs::path& folder, auto wanted) {
  std::vector<fs::path> found;
  std::error_code absent;
  for (const fs::path& entry : fs::directory_iterator(folder, absent)) {
    if (wanted(entry.filename().native())) found.push_back(entry);
  }
  return found;
}

/// What every program may read: the installed tools and libraries, and what they need to start.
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
  // People often keep their own files in these two folders.
  std::erase_if(
      paths, [](const fs::path& path) { return path == "/share" || path == "/usr/local/share"; });
  paths.insert(paths.end(), {"/dev/zero", "/dev/random", "/dev/urandom", "/proc/cpuinfo",
                             "/proc/meminfo", "/sys/devices/system/cpu"});
  return paths;
}

Descriptor path_handle(const fs::path& path) {
  return Descriptor(::open(path.c_str(), O_PATH | O_CLOEXEC));
}

/// Grants `rights` to `path` and all that is under it. A path that does not exist is skipped.
void allow_path(const Descriptor& ruleset, const Descriptor& path, std::uint64_t rights) {
  struct stat status {};
  if (::fstat(path.get(), &status) != 0) return;
  if (!S_ISDIR(status.st_mode)) rights &= kFileRights;
  const landlock_path_beneath_attr rule{rights, path.get()};
  if (::syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0) {
    throw_errno("add a Landlock rule");
  }
}

// This list must leave out whatever version 1 of Landlock does not restrict: sockets, io_uring,
// System V and POSIX queues, keys, watching files, truncating by name, and changing a file's mode,
// owner, times or attributes.
constexpr const char* kHarmlessCalls = R"(
  read write readv writev pread64 pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2
  sendfile copy_file_range ftruncate fsync fdatasync fadvise64 flock
  stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
  getdents getdents64 getcwd chdir fchdir umask creat mkdir mkdirat rmdir unlink unlinkat
  rename renameat renameat2 link linkat
  brk mmap munmap mremap mprotect madvise mincore msync membarrier pkey_alloc pkey_free pkey_mprotect
  poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 recvfrom
  rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack
  signalfd4 restart_syscall pause alarm getitimer setitimer timer_create timer_settime timer_delete
  nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times getrusage
  fork vfork execve wait4 waitid exit exit_group futex set_tid_address set_robust_list rseq
  arch_prctl prctl personality sched_yield sched_getaffinity sched_getparam sched_getscheduler
  getcpu getpid getppid gettid getpgid getpgrp getsid getuid geteuid getgid getegid getgroups
  getresuid getresgid getpriority getrlimit setrlimit uname sysinfo getrandom
  kill tkill tgkill setsid seccomp landlock_create_ruleset landlock_add_rule landlock_restrict_self
)";

using Condition = scmp_arg_cmp;

// The kernel ignores the upper half of these arguments, so the filter must too.
Condition bits_are(unsigned argument, unsigned mask, unsigned value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}
Condition equals(unsigned argument, unsigned value) { return bits_are(argument, ~0U, value); }

/// Once loaded, a filter cannot be removed, and children inherit it. Its methods throw on failure.
class SeccompFilter {
 public:
  explicit SeccompFilter(std::uint32_t default_action)
      : context_(::seccomp_init(default_action), ::seccomp_release) {
    // Without this, old kernels turn on a Spectre mitigation that slows the program down.
    ::seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_SSB, 1);
  }

  void add(std::uint32_t action, const char* call, const std::vector<Condition>& when = {}) {
    const int number = ::seccomp_syscall_resolve_name(call);
    if (number < 0) return;  // This processor has no such call.
    check(::seccomp_rule_add_array(context_.get(), action, number,
                                   static_cast<unsigned>(when.size()), when.data()));
  }

  void load() { check(::seccomp_load(context_.get())); }

 private:
  static void check(int result) {
    errno = -result;
    if (result != 0) throw_errno("filter system calls");
  }

  std::unique_ptr<void, decltype(&::seccomp_release)> context_;
};

/// Leaves this process only the system calls that compilers, solutions and a supervisor need. Any
/// other, such as one that a later kernel adds, fails as if it did not exist.
void allow_only_harmless_calls() {
  SeccompFilter filter(SCMP_ACT_ERRNO(ENOSYS));
  const auto allow = [&](const char* call, const std::vector<Condition>& when = {}) {
    filter.add(SCMP_ACT_ALLOW, call, when);
  };
  std::istringstream harmless(kHarmlessCalls);
  for (std::string call; harmless >> call;) allow(call.c_str());

  // Until Linux 6.2, Landlock lets a file that is opened for reading be truncated.
  for (const auto& [call, flags] : {std::pair("open", 1U), {"openat", 2U}}) {
    allow(call, {bits_are(flags, O_TRUNC, 0)});
    allow(call, {bits_are(flags, O_ACCMODE, O_WRONLY)});
    allow(call, {bits_are(flags, O_ACCMODE, O_RDWR)});
  }
  // Other commands, such as F_SETOWN, can make a file send signals to any process.
  for (const int command :
       {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW}) {
    allow("fcntl", {equals(1, static_cast<unsigned>(command))});
  }
  for (const unsigned long request : std::initializer_list<unsigned long>{
           TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
    allow("ioctl", {equals(1, static_cast<unsigned>(request))});
  }
  constexpr unsigned kNamespaces = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC |
                                   CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET;
  allow("clone", {bits_are(0, kNamespaces, 0)});
  allow("fallocate", {equals(1, 0)});  // Other modes take disk space that a file's size hides.
  allow("prlimit64", {equals(0, 0)});  // Process 0 is the caller itself.
  allow("socketpair");  // No allowed call can name an address, so a pair is only a pipe.
  filter.load();
}

/// Takes away the calls that only a supervisor needs. A program could use them to signal other
/// processes, or to hide its own from the supervisor.
void forbid_supervisor_calls() {
  constexpr std::uint32_t kRefuse = SCMP_ACT_ERRNO(EPERM);
  SeccompFilter filter(SCMP_ACT_ALLOW);
  for (const char* call : {"kill", "tkill", "tgkill"}) {
    filter.add(kRefuse, call, {{0, SCMP_CMP_NE, static_cast<scmp_datum_t>(::getpid()), 0}});
  }
  filter.add(kRefuse, "setsid");
  filter.add(kRefuse, "prctl", {equals(0, PR_SET_DUMPABLE)});
  filter.load();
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
  const std::string problem =
      errno == EOPNOTSUPP
          ? "switched off: add landlock to the kernel's lsm= boot option"
          : fmt::format(
                "not available ({}): use Linux 5.13 or later, and in a container, Docker 23 "
                "or later",
                std::strerror(errno));
  throw Error(fmt::format(
      "it cannot be isolated, because Landlock is {}. To run it with all your own rights, give "
      "--unconfined",
      problem));
}

Isolation::Isolation(const Access& access) {
  for (const fs::path& path : system_paths()) readable_.push_back(path_handle(path));
  for (const fs::path& path : access.readable) readable_.push_back(path_handle(path));
  writable_.push_back(path_handle(access.writable));
  writable_.push_back(path_handle("/dev/null"));

  // Root must give up its capabilities. SECBIT_NOROOT stops the kernel from trying to restore them
  // on exec, which would also turn address randomisation back on.
  ::prctl(PR_SET_SECUREBITS, SECBIT_NOROOT);
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  const std::array<__user_cap_data_struct, 2> none{};
  if (::syscall(SYS_capset, &header, none.data()) != 0) throw_errno("drop capabilities");
  allow_only_harmless_calls();
}

void Isolation::enter() const {
  const long version = landlock_version();
  const std::uint64_t known =
      kVersion1Rights | (version >= 2 ? kRefer : 0) | (version >= 3 ? kTruncate : 0);
  const Descriptor ruleset(
      static_cast<int>(::syscall(SYS_landlock_create_ruleset, &known, sizeof(known), 0)));
  if (ruleset.get() < 0) throw_errno("make a Landlock ruleset");
  for (const Descriptor& path : readable_) allow_path(ruleset, path, kRead);
  for (const Descriptor& path : writable_) allow_path(ruleset, path, kWrite & known);
  // Runtimes read these. The rest of /proc would reveal other processes and the network.
  for (const char* own : {"maps", "stat", "statm", "status", "cmdline", "environ", "auxv"}) {
    allow_path(ruleset, path_handle(fs::path("/proc/self") / own), kRead);
  }
  if (::syscall(SYS_landlock_restrict_self, ruleset.get(), 0) != 0) throw_errno("enforce Landlock");
  forbid_supervisor_calls();
}

}  // namespace jugbase
