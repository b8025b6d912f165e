#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace jugbase {

/// A program and all that it has started, at one moment.
struct ProcessTree {
  std::size_t processes = 0;
  // These two count the children that have been waited for.
  double cpu_seconds = 0;
  std::uint64_t written_bytes = 0;
  std::uint64_t resident_bytes = 0;
  bool wants_to_run = false;  ///< Some thread is running, or is waiting for a core or the disk.

  /// The processes in the session that `leader` began.
  static ProcessTree of(pid_t leader);
};

std::vector<pid_t> own_children();

/// The most resident memory that `process` has had.
std::uint64_t peak_bytes_of(pid_t process);

/// The number after the word `key` in a file of /proc, or 0.
std::uint64_t figure_in(const std::string& file, std::string_view key);

}  // namespace jugbase
