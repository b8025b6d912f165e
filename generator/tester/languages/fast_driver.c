// Runs a statically linked solution on case after case in one process, as if each were its first.
//
// The linker sends main, _exit, read and write here. Before the first case, all writable memory
// is made read-only; the first write to a page saves it, and each saved page is put back after
// every case. That resets globals, the heap, thread-local storage and the C library at once, at a
// cost that follows what the solution touches. A seccomp filter kills the process at any system
// call that could leave state in the kernel. The driver never has to be clever about a failure:
// it dies, and the case goes to a fresh process.
//
// Standard input holds the cases, each ended by a zero byte. Standard output gets, for each case
// that exits with status 0, a 32-bit size and that many bytes.

#define _GNU_SOURCE  // NOLINT: the C library's own name
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <malloc.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

enum {
  kMaxText = 1 << 20,
  kMaxRegions = 64,
  kMaxDirtyPages = 1 << 17,
  kStackSize = 8 << 20,
  kHeapSize = 256 << 20,
  kStackGuard = 1 << 30,  // Wide, so that a huge local array cannot jump it.
  kGlobalsGuard = 64 << 20,
  kLibraryStack = 8 << 10,  // A deeper stack holds arrays.
  kRunMilliseconds = 200,
  kResultStream = 100,
};

struct Region {
  char* start;
  size_t size;
};

struct DirtyPage {
  char* address;
  const char* saved;  // Null for a page of the solution's stack.
};

struct Output {
  uint32_t size;
  char text[kMaxText];
};

/// In a mapping of its own, which is not reset.
struct Driver {
  struct Region regions[kMaxRegions];
  size_t region_count;
  struct DirtyPage dirty[kMaxDirtyPages];
  size_t dirty_count;
  size_t page_size;
  char* saved_pages;
  char* stack;
  int stack_fill;
  bool deep_stack;
  ucontext_t between_cases;
  ucontext_t in_case;
  char** arguments;
  const char* unread;  // Null until the first case.
  char input[kMaxText];
  struct Output output;
  struct Output first_output;
  char signal_stack[1 << 16];
};

// This follows the solution's globals. As at the end of a plain build, a small overrun of them
// finds zeros, and a larger one is fatal.
static struct {
  char slack[512];
  char guard[kGlobalsGuard];
  struct Driver* driver;
} globals;
#define driver globals.driver

static _Noreturn void stop(int status) {
  for (;;) syscall(SYS_exit_group, status);
}

static void require(bool condition) {
  if (!condition) stop(1);
}

static char* reserve(size_t size, int protection) {
  char* memory = mmap(NULL, size, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  require(memory != MAP_FAILED);
  return memory;
}

static bool holds(struct Region region, const char* address) {
  return (uintptr_t)address - (uintptr_t)region.start < region.size;
}

static void reset(struct DirtyPage page) {
  if (page.saved != NULL) {
    memcpy(page.address, page.saved, driver->page_size);
  } else {
    memset(page.address, driver->stack_fill, driver->page_size);
  }
}

static void on_first_touch(int signal, siginfo_t* fault, void* context) {
  (void)signal;
  (void)context;
  const size_t size = driver->page_size;
  struct DirtyPage page = {(char*)fault->si_addr - (uintptr_t)fault->si_addr % size, NULL};
  for (size_t i = 0; i < driver->region_count; ++i) {
    if (!holds(driver->regions[i], page.address)) continue;
    // Most pages are all zeros, and share the first copy.
    page.saved = driver->saved_pages;
    if (memcmp(page.address, page.saved, size) == 0) break;
    page.saved = memcpy(driver->saved_pages + (driver->dirty_count + 1) * size, page.address, size);
  }
  require(page.saved != NULL || holds((struct Region){driver->stack, kStackSize}, page.address));
  require(driver->dirty_count + 1 < kMaxDirtyPages);
  require(mprotect(page.address, size, PROT_READ | PROT_WRITE) == 0);
  if (page.saved == NULL) reset(page);
  driver->deep_stack |=
      holds((struct Region){driver->stack, kStackSize - kLibraryStack}, page.address);
  driver->dirty[driver->dirty_count++] = page;
}

static size_t find_writable_regions(struct Region* regions) {
  char maps[1 << 14] = "";
  const long file = syscall(SYS_openat, -1, "/proc/self/maps", 0);
  size_t size = 0;
  for (long count = 1; count > 0; size += (size_t)count) {
    count = syscall(SYS_read, file, maps + size, sizeof(maps) - size);
    require(count >= 0 && size < sizeof(maps));
  }
  size_t count = 0;
  char* rest = maps;
  for (const char* line; (line = strsep(&rest, "\n")) != NULL;) {
    void* start = NULL;
    void* end = NULL;
    char writable = 0;
    if (sscanf(line, "%p-%p %*c%c", &start, &end, &writable) != 3 || writable != 'w') continue;
    const struct Region region = {start, (size_t)((char*)end - (char*)start)};
    require(count < kMaxRegions);
    if (!holds(region, (const char*)&start)) regions[count++] = region;  // Not our own stack.
  }
  return count;
}

#define ON_CALL(name, action) \
  BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##name, 0, 1), BPF_STMT(BPF_RET | BPF_K, action)

static void forbid_system_calls(void) {
  struct sock_filter rules[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
      ON_CALL(rt_sigprocmask, SECCOMP_RET_ALLOW),
      ON_CALL(rt_sigreturn, SECCOMP_RET_ALLOW),
      ON_CALL(mprotect, SECCOMP_RET_ALLOW),
      ON_CALL(futex, SECCOMP_RET_ALLOW),
      ON_CALL(clock_gettime, SECCOMP_RET_ALLOW),
      ON_CALL(exit_group, SECCOMP_RET_ALLOW),
      // stdio asks about its streams, and does without an answer.
      ON_CALL(lseek, SECCOMP_RET_ERRNO | ESPIPE),
      ON_CALL(fstat, SECCOMP_RET_ERRNO | EACCES),
      ON_CALL(newfstatat, SECCOMP_RET_ERRNO | EACCES),
      ON_CALL(close, SECCOMP_RET_ERRNO),  // Succeeds, and does nothing.
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_write, 0, 3),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, kResultStream, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
  };
  const struct sock_fprog filter = {sizeof(rules) / sizeof(rules[0]), rules};
  require(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0);
  require(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0);
}

// Runs before the solution's own constructors, so that they too are held to the filter.
__attribute__((constructor(101))) static void prepare(void) {
  // The heap grows once, to its full size, and never asks the kernel again.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
  void* volatile heap = malloc(kHeapSize);
  free(heap);
  const size_t page_size = (size_t)getpagesize();
  char* const guard = globals.guard + -(uintptr_t)globals.guard % page_size;
  require(mprotect(guard, kGlobalsGuard - page_size, PROT_NONE) == 0);
  struct Region regions[kMaxRegions];
  const size_t region_count = find_writable_regions(regions);

  driver = (struct Driver*)reserve(sizeof(*driver), PROT_READ | PROT_WRITE);
  memcpy(driver->regions, regions, sizeof(regions));
  driver->region_count = region_count;
  driver->page_size = page_size;
  driver->saved_pages = reserve(kMaxDirtyPages * page_size, PROT_READ | PROT_WRITE);
  driver->stack = reserve(kStackGuard + kStackSize + page_size, PROT_NONE) + kStackGuard;
  require(syscall(SYS_read, STDIN_FILENO, driver->input, kMaxText - 1) >= 0);
  require(dup2(STDOUT_FILENO, kResultStream) == kResultStream);

  const stack_t stack = {.ss_sp = driver->signal_stack, .ss_size = sizeof(driver->signal_stack)};
  const struct sigaction action = {.sa_sigaction = on_first_touch,
                                   .sa_flags = SA_SIGINFO | SA_ONSTACK};
  require(sigaltstack(&stack, NULL) == 0 && sigaction(SIGSEGV, &action, NULL) == 0);
  forbid_system_calls();
}

#define WRAPS(name) __asm__("__wrap_" #name)
#define ALSO_WRAPS(name, first) WRAPS(name) __attribute__((alias("__wrap_" #first)))

int solution_main(int count, char** arguments, char** environment) __asm__("__real_main");
int run_cases(int count, char** arguments) WRAPS(main);
void end_case(int status) WRAPS(_exit);
void end_case_at_once(int status) ALSO_WRAPS(_Exit, _exit);
ssize_t read_case(int stream, void* into, size_t size) WRAPS(read);
ssize_t read_case_for_stdio(int stream, void* into, size_t size) ALSO_WRAPS(__read, read);
ssize_t keep_output(int stream, const void* text, size_t size) WRAPS(write);
ssize_t keep_stdio_output(int stream, const void* text, size_t size) ALSO_WRAPS(__write, write);
ssize_t keep_pieces(int stream, const struct iovec* pieces, int count) WRAPS(writev);

ssize_t read_case(int stream, void* into, size_t size) {
  require(stream == STDIN_FILENO && driver->unread != NULL);
  const size_t count = strnlen(driver->unread, size);
  memcpy(into, driver->unread, count);
  driver->unread += count;
  return (ssize_t)count;
}

// Standard error is dropped, but has the same cap.
ssize_t keep_output(int stream, const void* text, size_t size) {
  require(driver->unread != NULL && size <= kMaxText - driver->output.size);
  require(stream == STDOUT_FILENO || stream == STDERR_FILENO);
  if (stream == STDOUT_FILENO) {
    memcpy(driver->output.text + driver->output.size, text, size);
    driver->output.size += (uint32_t)size;
  }
  return (ssize_t)size;
}

ssize_t keep_pieces(int stream, const struct iovec* pieces, int count) {
  ssize_t total = 0;
  for (int i = 0; i < count; ++i) {
    total += keep_output(stream, pieces[i].iov_base, pieces[i].iov_len);
  }
  return total;
}

void end_case(int status) {
  require(status == 0 && driver->unread != NULL);
  setcontext(&driver->between_cases);
}

static void start_case(void) { exit(solution_main(1, driver->arguments, environ)); }

/// Returns the size of the output's record.
static size_t run_once(const char* input, int stack_fill) {
  driver->unread = input;
  driver->output.size = 0;
  driver->stack_fill = stack_fill;
  for (size_t i = 0; i < driver->dirty_count; ++i) reset(driver->dirty[i]);

  getcontext(&driver->in_case);
  driver->in_case.uc_stack = (stack_t){.ss_sp = driver->stack, .ss_size = kStackSize};
  makecontext(&driver->in_case, start_case, 0);
  swapcontext(&driver->between_cases, &driver->in_case);
  return sizeof(driver->output.size) + driver->output.size;
}

// An uninitialised local holds garbage, so that a solution is never lucky here. Deep in the stack a
// fresh process finds zeros, so a solution that goes there must print the same with those.
static void run_case(const char* input, int garbage) {
  const size_t size = run_once(input, garbage);
  if (driver->deep_stack) {
    memcpy(&driver->first_output, &driver->output, size);
    run_once(input, 0);
    require(memcmp(&driver->first_output, &driver->output, size) == 0);
  }
  require(syscall(SYS_write, kResultStream, &driver->output, size) == (long)size);
}

static long milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

// It stops early, so that the judge's limit for one case can stand for the whole run.
int run_cases(int count, char** arguments) {
  (void)count;
  driver->arguments = arguments;
  for (size_t i = 0; i < driver->region_count; ++i) {
    require(mprotect(driver->regions[i].start, driver->regions[i].size, PROT_READ) == 0);
  }
  const long deadline = milliseconds() + kRunMilliseconds;
  int garbage = 0xA5;
  for (const char* input = driver->input; *input != '\0'; input += strlen(input) + 1) {
    run_case(input, garbage);
    garbage ^= 0xFF;
    if (milliseconds() > deadline) break;
  }
  stop(0);
}
