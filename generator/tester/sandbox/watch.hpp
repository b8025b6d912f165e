#pragma once

#include <optional>

#include "tester/sandbox/limits.hpp"
#include "tester/sandbox/process_tree.hpp"

namespace jugbase {

/// Holds one program and all its descendants to their limits. It is for a supervisor, whose
/// streams and folder are the program's. Orphans become the supervisor's children, so the run is
/// over exactly when the supervisor has no child.
class Watch {
 public:
  struct Events {
    int child_signals;  ///< A signalfd for SIGCHLD.
    int cancel;         ///< Becomes readable when nobody waits for the result.
    int pause;          ///< Gets a byte when a driver pauses; -1 for other programs.
  };

  Watch(pid_t program, Events events) : program_(program), events_(events) {}
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch() { end_all(); }

  /// Waits until the program pauses, or until all its processes are gone. Time and writing count
  /// from the last pause.
  Ending wait(const Limits& limits);

 private:
  bool collect();
  void end_all();
  [[nodiscard]] std::optional<Ending::Kind> breach(const ProcessTree& alive,
                                                   const Limits& limits) const;
  [[nodiscard]] Ending natural_ending() const;

  pid_t program_;
  Events events_;
  std::uint64_t kills_before_ = figure_in("/proc/vmstat", "oom_kill");
  std::optional<int> status_;
  double ended_seconds_ = 0;  ///< Of the children that have ended.
  std::uint64_t peak_bytes_ = 0;
  double asleep_seconds_ = 0;
  ProcessTree at_pause_;
};

}  // namespace jugbase
