#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace jugbase {

/// All the descendants of this process, at one moment.
struct ProcessTree {
  std::vector<pid_t> processes;
  double cpu_seconds = 0;  ///< Theirs, and that of the children whom they have waited for.
  std::uint64_t resident_bytes = 0;
  bool wants_to_run = false;  ///< Some thread is running, or is waiting for a core or the disk.

  static ProcessTree now();
};

/// The most resident memory that this process has had since it was started.
std::uint64_t own_peak_bytes();

}  // namespace jugbase
