#include "tester/sandbox/system_calls.hpp"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cerrno>
#include <memory>
#include <sstream>
#include <vector>

#include "support/descriptor.hpp"

namespace jugbase {
namespace {

// Among those left out are the calls that Landlock does not cover, at least in its first version:
// sockets, io_uring, System V and POSIX queues, keys, watching files, truncating by name, and
// changing a file's mode, owner, times or attributes.
constexpr const char* kHarmless = R"(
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

class Filter {
 public:
  explicit Filter(std::uint32_t otherwise)
      : context_(::seccomp_init(otherwise), ::seccomp_release) {
    ::seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_SSB, 1);  // Old kernels would slow it down.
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

}  // namespace

void allow_only_harmless_calls() {
  Filter filter(SCMP_ACT_ERRNO(ENOSYS));
  const auto allow = [&](const char* call, const std::vector<Condition>& when = {}) {
    filter.add(SCMP_ACT_ALLOW, call, when);
  };
  std::istringstream harmless(kHarmless);
  for (std::string call; harmless >> call;) allow(call.c_str());

  // Until Linux 6.2, Landlock lets a file that is opened for reading be truncated.
  for (const auto& [call, flags] : {std::pair("open", 1U), {"openat", 2U}}) {
    allow(call, {bits_are(flags, O_TRUNC, 0)});
    allow(call, {bits_are(flags, O_ACCMODE, O_WRONLY)});
    allow(call, {bits_are(flags, O_ACCMODE, O_RDWR)});
  }
  // Others would let a file send signals to any process.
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
  allow("fallocate", {equals(1, 0)});  // Other modes would take room beyond a file's size.
  allow("prlimit64", {equals(0, 0)});
  allow("socketpair");  // With no call that takes an address, a pair is only a pipe.
  filter.load();
}

void forbid_supervising() {
  constexpr std::uint32_t kRefuse = SCMP_ACT_ERRNO(EPERM);
  Filter filter(SCMP_ACT_ALLOW);
  for (const char* call : {"kill", "tkill", "tgkill"}) {
    filter.add(kRefuse, call, {{0, SCMP_CMP_NE, static_cast<scmp_datum_t>(::getpid()), 0}});
  }
  filter.add(kRefuse, "setsid");
  filter.add(kRefuse, "prctl", {equals(0, PR_SET_DUMPABLE)});
  filter.load();
}

}  // namespace jugbase
