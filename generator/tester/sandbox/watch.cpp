#include "tester/sandbox/watch.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <tuple>

#include "support/stopwatch.hpp"

namespace jugbase {
namespace {

using Kind = Ending::Kind;

constexpr int kTickMilliseconds = 10;

bool a_stream_is_full() {
  return std::ranges::any_of(std::array{STDOUT_FILENO, STDERR_FILENO}, [](int stream) {
    struct stat file {};
    return ::fstat(stream, &file) == 0 &&
           static_cast<std::uint64_t>(file.st_size) >= kMaxOutputBytes;
  });
}

bool folder_is_full() {
  std::size_t files = 0;
  std::uint64_t bytes = 0;
  std::error_code fault;
  for (std::filesystem::recursive_directory_iterator entry(".", fault);
       entry != end(entry) && files <= kMaxFiles; entry.increment(fault)) {
    struct stat file {};
    ::lstat(entry->path().c_str(), &file);
    bytes += static_cast<std::uint64_t>(file.st_size);
    ++files;
  }
  // What cannot be counted may be of any size.
  return files > kMaxFiles || bytes > kMaxWrittenBytes || fault == std::errc::permission_denied;
}

}  // namespace

Ending Watch::wait(const Limits& limits) {
  std::optional<Kind> broken;
  std::array<pollfd, 3> events{{{events_.child_signals, POLLIN, 0},
                                {events_.cancel, POLLIN, 0},
                                {events_.pause, POLLIN, 0}}};
  asleep_seconds_ = 0;
  for (Stopwatch since_tick; !status_ && !broken && events[1].revents == 0;) {
    ::poll(events.data(), events.size(), kTickMilliseconds);
    signalfd_siginfo ignored{};
    std::ignore = ::read(events_.child_signals, &ignored, sizeof(ignored));
    const bool paused = events[2].revents != 0 && ::read(events_.pause, &ignored, 1) == 1;
    if (events[2].revents != 0 && !paused) events[2].fd = -1;
    collect();
    if (status_ || (!paused && since_tick.seconds() < 1e-3 * kTickMilliseconds)) continue;

    const ProcessTree alive = ProcessTree::of(program_);
    // Only time in which it does not ask for a core counts, so a busy machine changes no verdict.
    if (!alive.wants_to_run) asleep_seconds_ += 1e-3 * kTickMilliseconds;
    peak_bytes_ =
        std::max({peak_bytes_, alive.resident_bytes, paused ? peak_bytes_of(program_) : 0});
    broken = breach(alive, limits);
    if (paused && !broken) {
      at_pause_ = alive;
      return {.kind = Kind::paused};
    }
    since_tick = {};
  }
  end_all();
  if (!broken) broken = breach({}, limits);
  Ending ending = broken ? Ending{*broken} : natural_ending();
  ending.cpu_seconds = ended_seconds_;
  ending.peak_bytes = peak_bytes_;
  return ending;
}

/// Accounts for the children that have ended, and returns whether any are left.
bool Watch::collect() {
  while (true) {
    int status = 0;
    rusage usage{};
    const pid_t child = ::wait4(-1, &status, WNOHANG | __WALL, &usage);
    if (child <= 0) return child == 0;
    if (child == program_) status_ = status;
    for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
      ended_seconds_ += static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
    }
    // A child's peak starts from ours, which is large if jugbase is itself built with sanitizers.
    const std::uint64_t peak = static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
    if (peak < 16 << 20 || peak > peak_bytes_of(::getpid()) + (1 << 20)) {
      peak_bytes_ = std::max(peak_bytes_, peak);
    }
  }
}

void Watch::end_all() {
  while (collect()) {
    // A group is killed at one stroke, which no forking outruns. Unconfined, one can leave it.
    ::kill(-program_, SIGKILL);
    pollfd ended{events_.child_signals, POLLIN, 0};
    if (::poll(&ended, 1, kTickMilliseconds) == 0) {
      for (const pid_t child : own_children()) ::kill(child, SIGKILL);
    }
    signalfd_siginfo ignored{};
    std::ignore = ::read(events_.child_signals, &ignored, sizeof(ignored));
  }
}

std::optional<Kind> Watch::breach(const ProcessTree& alive, const Limits& limits) const {
  if (a_stream_is_full()) return Kind::output;
  if (alive.written_bytes > at_pause_.written_bytes + kMaxWrittenBytes || folder_is_full()) {
    return Kind::files;
  }
  if (alive.processes > kMaxProcesses) return Kind::processes;
  if (peak_bytes_ > limits.memory_bytes) return Kind::memory;
  if (ended_seconds_ + alive.cpu_seconds - at_pause_.cpu_seconds > limits.cpu_seconds) {
    return Kind::time;
  }
  if (asleep_seconds_ > limits.cpu_seconds + 1) return Kind::asleep;
  return std::nullopt;
}

Ending Watch::natural_ending() const {
  const int status = status_.value_or(0);
  // The kernel's victim may be a child, such as a stage of a compiler, whose parent then exits.
  if (status != 0 && figure_in("/proc/vmstat", "oom_kill") > kills_before_) return {Kind::starved};
  if (WIFEXITED(status)) return {Kind::exited, WEXITSTATUS(status)};
  const int signal = WTERMSIG(status);
  return {signal == SIGXFSZ ? Kind::output : Kind::signalled, signal};
}

}  // namespace jugbase
