#include "tester/sandbox/watch.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "support/stopwatch.hpp"

namespace jugbase {
namespace {

using Kind = Ending::Kind;

constexpr int kTickMilliseconds = 10;  ///< How often the limits are checked.
constexpr double kTickSeconds = 1e-3 * kTickMilliseconds;

/// The number after the word `key` in a file of /proc, or 0.
std::uint64_t number_after(const std::string& file, std::string_view key) {
  std::ifstream words(file);
  std::uint64_t number = 0;
  for (std::string word; words >> word && word != key;) continue;
  words >> number;
  return number;
}

/// How many processes the kernel has killed since boot for lack of memory.
std::uint64_t oom_kills() { return number_after("/proc/vmstat", "oom_kill"); }

/// What the `stat` file of a process or thread says. proc(5) gives the numbers of its fields.
struct Status {
  char state = 0;
  pid_t parent = 0;
  double cpu_ticks = 0;
  double resident_pages = 0;
};

/// Returns all zeros if the process has just ended.
Status status_of(pid_t process, pid_t thread = 0) {
  std::string text;
  std::getline(std::ifstream(thread == 0 ? fmt::format("/proc/{}/stat", process)
                                         : fmt::format("/proc/{}/task/{}/stat", process, thread)),
               text, '\0');
  std::istringstream after_name(text.substr(text.rfind(')') + 1));
  char state = 0;
  after_name >> state;
  std::array<double, 25> field{};
  for (std::size_t number = 4; number < field.size(); ++number) after_name >> field[number];
  return {.state = state,
          .parent = static_cast<pid_t>(field[4]),
          .cpu_ticks = field[14] + field[15] + field[16] + field[17],
          .resident_pages = field[24]};
}

/// The processes or threads that a folder of /proc lists.
std::vector<pid_t> ids_in(const std::string& folder) {
  std::vector<pid_t> ids;
  std::error_code gone;
  for (std::filesystem::directory_iterator entry(folder, gone); entry != end(entry);
       entry.increment(gone)) {
    if (const pid_t id = std::atoi(entry->path().filename().c_str()); id != 0) ids.push_back(id);
  }
  return ids;
}

/// Measures the processes in the session that `leader` began.
ProcessTree measure_tree(pid_t leader) {
  ProcessTree tree;
  for (const pid_t process : ids_in("/proc")) {
    if (::getsid(process) != leader) continue;
    ++tree.processes;
    tree.cpu_seconds += status_of(process).cpu_ticks / static_cast<double>(::sysconf(_SC_CLK_TCK));
    tree.written_bytes += number_after(fmt::format("/proc/{}/io", process), "wchar:");
    // A process whose first thread has ended shows its memory only in the others.
    double pages = 0;
    for (const pid_t id : ids_in(fmt::format("/proc/{}/task", process))) {
      const Status thread = status_of(process, id);
      tree.wants_to_run = tree.wants_to_run || thread.state == 'R' || thread.state == 'D';
      pages = std::max(pages, thread.resident_pages);
      if (tree.wants_to_run && pages > 0) break;
    }
    tree.resident_bytes += static_cast<std::uint64_t>(pages * ::getpagesize());
  }
  return tree;
}

std::vector<pid_t> own_children() {
  std::vector<pid_t> children = ids_in("/proc");
  std::erase_if(children, [](pid_t process) { return status_of(process).parent != ::getpid(); });
  return children;
}

/// The most resident memory that `process` has had.
std::uint64_t peak_bytes_of(pid_t process) {
  return 1024 * number_after(fmt::format("/proc/{}/status", process), "VmHWM:");
}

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
  // An unreadable subfolder could hide any amount, so it counts as too much.
  return files > kMaxFiles || bytes > kMaxWrittenBytes || fault == std::errc::permission_denied;
}

}  // namespace

Watch::Watch(pid_t program, Events events)
    : program_(program), events_(events), oom_kills_at_start_(oom_kills()) {}

Ending Watch::wait(const Limits& limits) {
  std::array<pollfd, 3> events{{{events_.child_signals, POLLIN, 0},
                                {events_.cancel, POLLIN, 0},
                                {events_.pause, POLLIN, 0}}};
  const pollfd& cancel_event = events[1];
  pollfd& pause_event = events[2];
  std::optional<Kind> passed;
  asleep_seconds_ = 0;
  for (Stopwatch since_tick; !status_ && !passed && cancel_event.revents == 0;) {
    ::poll(events.data(), events.size(), kTickMilliseconds);
    discard_child_signal();
    bool paused = false;
    if (pause_event.revents != 0) {
      char byte = 0;
      paused = ::read(events_.pause, &byte, 1) == 1;
      if (!paused) pause_event.fd = -1;  // The driver has closed its end, so stop polling it.
    }
    reap_children();
    if (status_ || (!paused && since_tick.seconds() < kTickSeconds)) continue;

    const ProcessTree alive = measure_tree(program_);
    // Waiting for a core does not count as sleep, so a busy machine changes no verdict.
    if (!alive.wants_to_run) asleep_seconds_ += kTickSeconds;
    peak_bytes_ =
        std::max({peak_bytes_, alive.resident_bytes, paused ? peak_bytes_of(program_) : 0});
    passed = limit_passed(alive, limits);
    if (paused && !passed) {
      at_pause_ = alive;
      return {.kind = Kind::paused};
    }
    since_tick = {};
  }
  kill_all();
  if (!passed) passed = limit_passed({}, limits);
  Ending ending = passed ? Ending{*passed} : ending_from_status();
  ending.cpu_seconds = ended_seconds_;
  ending.peak_bytes = peak_bytes_;
  return ending;
}

/// Accounts for the children that have ended, and returns whether any are left.
bool Watch::reap_children() {
  while (true) {
    int status = 0;
    rusage usage{};
    const pid_t child = ::wait4(-1, &status, WNOHANG | __WALL, &usage);
    if (child <= 0) return child == 0;
    if (child == program_) status_ = status;
    for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
      ended_seconds_ += static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
    }
    // A child inherits the supervisor's peak, which is large if jugbase is built with sanitizers.
    // So a large peak counts only if it is clearly above the supervisor's.
    const std::uint64_t peak = static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
    if (peak < 16 << 20 || peak > peak_bytes_of(::getpid()) + (1 << 20)) {
      peak_bytes_ = std::max(peak_bytes_, peak);
    }
  }
}

void Watch::kill_all() {
  while (reap_children()) {
    // The whole process group is killed at once, so forking cannot outrun this. An unconfined
    // process can leave the group, so if nothing ends, the children are killed one by one.
    ::kill(-program_, SIGKILL);
    pollfd ended{events_.child_signals, POLLIN, 0};
    if (::poll(&ended, 1, kTickMilliseconds) == 0) {
      for (const pid_t child : own_children()) ::kill(child, SIGKILL);
    }
    discard_child_signal();
  }
}

/// SIGCHLD only serves to wake up poll(), which would return at once if it were left unread.
void Watch::discard_child_signal() const {
  signalfd_siginfo ignored{};
  std::ignore = ::read(events_.child_signals, &ignored, sizeof(ignored));
}

std::optional<Kind> Watch::limit_passed(const ProcessTree& alive, const Limits& limits) const {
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

Ending Watch::ending_from_status() const {
  const int status = status_.value_or(0);
  // The kernel's victim may be a child, such as a stage of a compiler, whose parent then exits.
  if (status != 0 && oom_kills() > oom_kills_at_start_) return {Kind::machine_out_of_memory};
  if (WIFEXITED(status)) return {Kind::exited, WEXITSTATUS(status)};
  const int signal = WTERMSIG(status);
  return {signal == SIGXFSZ ? Kind::output : Kind::signalled, signal};
}

}  // namespace jugbase
