#include "tester/drivers/native/calls.hpp"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <ctime>

namespace jugbase::driver {
namespace {

constexpr const char* kCannotUndo = "makes a system call that cannot be undone";

/// These calls leave nothing behind for the next case, so they go straight to the kernel.
constexpr std::array kUntrappedCalls{SYS_futex,       SYS_getpid, SYS_gettid,   SYS_getuid,
                                     SYS_geteuid,     SYS_getgid, SYS_getegid,  SYS_rt_sigreturn,
                                     SYS_sched_yield, SYS_access, SYS_faccessat};

/// A system call whose only effect is to fill a buffer. Its arguments are numbered from 0.
struct BufferCall {
  Word call;
  std::size_t buffer_argument;
  Word size;  ///< The buffer's size, or 0 if `size_argument` gives it.
  std::size_t size_argument = 0;
};

constexpr std::array<BufferCall, 13> kBufferCalls{{{SYS_fstat, 1, 144},
                                                   {SYS_stat, 1, 144},
                                                   {SYS_lstat, 1, 144},
                                                   {SYS_newfstatat, 2, 144},
                                                   {SYS_statx, 4, 256},
                                                   {SYS_sysinfo, 0, 112},
                                                   {SYS_uname, 0, 390},
                                                   {SYS_getcwd, 0, 0, 1},
                                                   {SYS_getrandom, 0, 0, 1},
                                                   {SYS_readlink, 1, 0, 2},
                                                   {SYS_getdents64, 1, 0, 2},
                                                   {SYS_sched_getaffinity, 2, 0, 1},
                                                   {SYS_pread64, 1, 0, 2}}};

// Reads a page at a time, so that the unused part of a huge buffer is never saved or restored.
Word read_into(Word file, Word buffer, Word size) {
  Word done = 0;
  for (Word count = kPage; count == kPage && done < size; done += count) {
    const Word piece = size - done < kPage ? size - done : kPage;
    Memory::touch(buffer + done, piece);
    count = kernel(SYS_read, file, buffer + done, piece);
    if (count < 0) return count;
  }
  return done;
}

// The CPU clocks start from zero in each case, as they would in a new process.
Word read_clock(Word clock, Word buffer, const Streams& streams) {
  Memory::touch(buffer, sizeof(timespec));
  if (clock != CLOCK_PROCESS_CPUTIME_ID && clock != CLOCK_THREAD_CPUTIME_ID) {
    return kernel(SYS_clock_gettime, clock, buffer);
  }
  const Word used = streams.microseconds_of_case();
  *at<timespec>(buffer) = {used / 1'000'000, used % 1'000'000 * 1000};
  return 0;
}

void require_undoable(Word path, Word flags, const Streams& streams) {
  require((flags & (O_ACCMODE | O_CREAT | O_TRUNC)) == O_RDONLY || streams.may_write(at(path)),
          "writes to a file that is not the judge's");
}

}  // namespace

void trap_system_calls() {
  std::array<sock_filter, kUntrappedCalls.size() + 13> rules{};
  sock_filter* rule = rules.data();
  // The last rule allows the call, and the one before it traps the call. A jump is given as the
  // number of rules to skip.
  const auto jump_to = [&](std::size_t from_end) {
    return static_cast<std::uint8_t>(rules.data() + rules.size() - from_end - rule - 1);
  };
  constexpr std::size_t kAllow = 1;
  constexpr std::size_t kTrap = 2;
  const auto add = [&](sock_filter next) { *rule++ = next; };
  const auto own_call = static_cast<std::uint64_t>(reinterpret_cast<Word>(after_kernel_call));
  constexpr std::uint32_t kAddress = offsetof(seccomp_data, instruction_pointer);
  add(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)));
  for (const int call : kUntrappedCalls) {
    add(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint32_t>(call), jump_to(kAllow), 0));
  }
  // Seeking in standard input is allowed, since each case rewinds it.
  add(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_lseek, 0, 2));
  add(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)));
  add(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, STDIN_FILENO, jump_to(kAllow), 3));
  // So is writing, except to standard input or output while the gatherer is installed.
  add(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_write, 0, 2));
  add(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)));
  add(BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, Gatherer::get().installed() ? 2U : 0U, jump_to(kAllow),
               0));
  // Any other call is allowed only from the driver's kernel_call. A rule compares half an address.
  add(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, kAddress));
  add(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint32_t>(own_call), 0, jump_to(kTrap)));
  add(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, kAddress + 4));
  add(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint32_t>(own_call >> 32),
               jump_to(kAllow), 0));
  add(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP));
  add(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
  const sock_fprog filter{rules.size(), rules.data()};
  require(kernel(SYS_prctl, PR_SET_NO_NEW_PRIVS, 1) == 0 &&
          kernel(SYS_seccomp, SECCOMP_SET_MODE_FILTER, Word{SECCOMP_FILTER_FLAG_SPEC_ALLOW},
                 &filter) == 0);
}

Word make_call(Word call, const std::array<Word, 6>& arguments, Memory& memory, Streams& streams,
               Settings& settings) {
  const auto [first, second, third, fourth, fifth, sixth] = arguments;
  // A call on standard output could see that gathered bytes are missing, so they are flushed. Every
  // call on a descriptor has it as its first argument.
  if (first == STDOUT_FILENO && Gatherer::get().size > 0) streams.mark_dirty();
  switch (call) {
    case SYS_lseek:
      if (second != 0 || third != SEEK_CUR) break;
      return kernel(call, first, second, third);
    case SYS_read: return read_into(first, second, third);
    case SYS_clock_gettime: return read_clock(first, second, streams);
    case SYS_brk:
    case SYS_mmap:
    case SYS_munmap:
    case SYS_mremap:
    case SYS_mprotect:
    case SYS_madvise: return memory.change(call, arguments);
    case SYS_rt_sigaction:
    case SYS_rt_sigprocmask:
    case SYS_sigaltstack:
    case SYS_prlimit64: return settings.emulate(call, arguments);
    case SYS_open: require_undoable(first, second, streams); break;
    case SYS_openat: require_undoable(second, third, streams); break;
    case SYS_write:
    case SYS_writev:
    case SYS_close:
    case SYS_dup:
    case SYS_dup2:
    case SYS_dup3: break;
    case SYS_fcntl: require(second != F_SETFL && second != F_GETLK, kCannotUndo); break;
    case SYS_ioctl:
      require(second != FIONBIO, kCannotUndo);
      if (second == FIONREAD) Memory::touch(third, sizeof(int));
      if (second == FIOCLEX || second == FIONCLEX) break;
      return kernel(call, first, second, third);
    case SYS_poll: Memory::touch(first, 8 * second); return kernel(call, first, second, third);
    case SYS_clone:
    case SYS_clone3:
    case SYS_fork:
    case SYS_vfork:
    case SYS_execve: give_up("starts a thread or a process");
    case SYS_nanosleep:
    case SYS_clock_nanosleep: give_up("sleeps");
    default:
      for (const BufferCall& known : kBufferCalls) {
        if (known.call != call) continue;
        Memory::touch(arguments[known.buffer_argument],
                      known.size > 0 ? known.size : arguments[known.size_argument]);
        return kernel(call, first, second, third, fourth, fifth, sixth);
      }
      give_up(kCannotUndo);
  }
  // The calls that break out of the switch may change a descriptor or a file.
  streams.mark_dirty();
  return kernel(call, first, second, third, fourth, fifth, sixth);
}

}  // namespace jugbase::driver
