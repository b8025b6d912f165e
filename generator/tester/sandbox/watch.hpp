#pragma once

#include <sys/types.h>

#include <cstddef>
#include <cstdint>
#include <optional>

#include "tester/sandbox/limits.hpp"

namespace jugbase {

/// What a program and all its living descendants have used, as /proc shows it at one moment.
struct ProcessTree {
  std::size_t processes = 0;
  // These two include the children that those processes have waited for.
  double cpu_seconds = 0;
  std::uint64_t written_bytes = 0;
  std::uint64_t resident_bytes = 0;
  bool wants_to_run = false;  ///< Some thread is running, or is waiting for a core or the disk.
};

/// Holds one program and all its descendants to their limits, and kills them when it is destroyed.
/// Only a supervisor can use it, because it takes the standard streams and the working folder of
/// this process to be the program's. Orphans become the supervisor's children, so the run is over
/// exactly when the supervisor has no child.
class Watch {
 public:
  /// The descriptors that it polls. The supervisor owns them.
  struct Events {
    int child_signals;  ///< A signalfd for SIGCHLD.
    int cancel;         ///< Becomes readable when the tester no longer wants the result.
    int pause;          ///< Gets a byte when a driver pauses; -1 for other programs.
  };

  Watch(pid_t program, Events events);
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch() { kill_all(); }

  /// Waits until the program pauses, or until all its processes are gone. Time and writing count
  /// from the last pause.
  Ending wait(const Limits& limits);

 private:
  bool reap_children();
  void kill_all();
  void discard_child_signal() const;
  [[nodiscard]] std::optional<Ending::Kind> limit_passed(const ProcessTree& alive,
                                                         const Limits& limits) const;
  [[nodiscard]] Ending ending_from_status() const;

  pid_t program_;
  Events events_;
  std::uint64_t oom_kills_at_start_;
  std::optional<int> status_;  ///< From wait4, once the program itself has ended.
  double ended_seconds_ = 0;   ///< The CPU time of the children that have ended.
  std::uint64_t peak_bytes_ = 0;
  double asleep_seconds_ = 0;
  ProcessTree at_pause_;  ///< What had been used by the last pause.
};

}  // namespace jugbase
