#include "tester/sandbox/supervisor.hpp"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <optional>
#include <tuple>

#include "tester/sandbox/process_tree.hpp"
#include "tester/sandbox/spawn.hpp"

namespace jugbase {
namespace {

using Kind = Ending::Kind;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kTick{10};

bool output_is_full() {
  return std::ranges::any_of(std::array{STDOUT_FILENO, STDERR_FILENO}, [](int stream) {
    struct stat file {};
    return ::fstat(stream, &file) == 0 &&
           static_cast<std::uint64_t>(file.st_size) >= kMaxOutputBytes;
  });
}

/// One program and all its descendants. Orphans become the supervisor's children, so the run is
/// over exactly when the supervisor has no child.
class Run {
 public:
  Run(pid_t program, const Limits& limits) : program_(program), limits_(limits) {}

  Ending watch(int child_signals) {
    std::optional<Kind> breach;
    std::array<pollfd, 2> events{{{child_signals, POLLIN, 0}, {kSupervisorSocket, POLLIN, 0}}};
    for (auto due = Clock::now() + kTick; !status_ && !breach && events[1].revents == 0;) {
      ::poll(events.data(), events.size(), kTick.count());
      signalfd_siginfo ignored{};
      std::ignore = ::read(child_signals, &ignored, sizeof(ignored));
      collect();
      if (status_ || Clock::now() < due) continue;
      breach = inspect(ProcessTree::now());
      due = Clock::now() + kTick;
    }
    while (collect()) {
      // A group, or all of a sandbox, is killed at one stroke, which no forking outruns.
      ::kill(::getpid() == 1 ? -1 : -program_, SIGKILL);
      for (const pid_t process : ProcessTree::now().processes) ::kill(process, SIGKILL);
    }
    if (!breach) breach = inspect({});
    if (breach) return {*breach, 0, cpu_seconds_};
    const int status = status_.value_or(0);
    if (WIFEXITED(status)) return {Kind::exited, WEXITSTATUS(status), cpu_seconds_};
    return {WTERMSIG(status) == SIGXFSZ ? Kind::output : Kind::signalled, WTERMSIG(status),
            cpu_seconds_};
  }

 private:
  /// Accounts for the children that have ended, and returns whether any are left.
  bool collect() {
    while (true) {
      int status = 0;
      rusage usage{};
      const pid_t child = ::wait4(-1, &status, WNOHANG | __WALL, &usage);
      if (child <= 0) return child == 0;
      if (child == program_) status_ = status;
      for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
        cpu_seconds_ += static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
      }
      // A child's peak starts from ours, so only one clearly above ours is its own.
      const std::uint64_t peak = static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
      if (peak > limits_.memory_bytes && peak > own_peak_bytes() + (1 << 20)) overgrown_ = true;
    }
  }

  // The backstop counts only the time in which the program does not ask for a core, so a busy
  // machine cannot trip it.
  std::optional<Kind> inspect(const ProcessTree& alive) {
    if (!alive.wants_to_run) asleep_ += kTick;
    if (output_is_full()) return Kind::output;
    if (alive.processes.size() > kMaxProcesses) return Kind::processes;
    if (overgrown_ || alive.resident_bytes > limits_.memory_bytes) return Kind::memory;
    if (cpu_seconds_ + alive.cpu_seconds > limits_.cpu_seconds) return Kind::time;
    if (asleep_.count() > limits_.cpu_seconds + 1) return Kind::asleep;
    return std::nullopt;
  }

  pid_t program_;
  Limits limits_;
  std::optional<int> status_;
  double cpu_seconds_ = 0;
  bool overgrown_ = false;  ///< A child that has ended passed the memory limit.
  std::chrono::duration<double> asleep_{};
};

void set_limit(decltype(RLIMIT_CORE) resource, rlim_t value) {
  const rlimit limit{value, value};
  ::setrlimit(resource, &limit);
}

}  // namespace

int supervise() {
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  ::prctl(PR_SET_DUMPABLE, 0);  // Keeps programs out of this process's memory and socket.
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_FSIZE, kMaxOutputBytes);
  set_limit(RLIMIT_STACK, 8 << 20);
  sigset_t signals;
  ::sigfillset(&signals);
  ::sigprocmask(SIG_BLOCK, &signals, nullptr);
  ::sigemptyset(&signals);
  ::sigaddset(&signals, SIGCHLD);
  const int child_signals = ::signalfd(-1, &signals, SFD_NONBLOCK);
  const Words environment = own_environment();

  std::string request(1 << 16, '\0');
  while (true) {
    const ssize_t size = ::recv(kSupervisorSocket, request.data(), request.size(), 0);
    if (size <= 0) return size == 0 ? 0 : 2;
    Limits limits;
    std::memcpy(&limits, request.data(), sizeof(limits));
    Words command;
    for (std::size_t at = sizeof(limits); at < static_cast<std::size_t>(size);
         at += command.back().size() + 1) {
      command.emplace_back(&request[at]);
    }
    const pid_t program = spawn(command, environment, std::array{0, 1, 2});
    const Ending ending =
        program < 0 ? Ending{Kind::not_started, errno} : Run(program, limits).watch(child_signals);
    ::send(kSupervisorSocket, &ending, sizeof(ending), MSG_NOSIGNAL);
  }
}

}  // namespace jugbase
