#pragma once

#include <cstddef>
#include <cstdint>

namespace jugbase {

// These limits are the same for every run.
inline constexpr std::uint64_t kMaxOutputBytes = 64 << 20;    ///< For each stream and each file.
inline constexpr std::uint64_t kMaxWrittenBytes = 256 << 20;  ///< For all of them together.
inline constexpr std::size_t kMaxFiles = 1000;
inline constexpr std::size_t kMaxProcesses = 64;

/// The limits that differ from run to run.
struct Limits {
  double cpu_seconds = 0;
  std::uint64_t memory_bytes = 0;
  std::uint64_t stack_bytes = memory_bytes;  ///< A soft limit, which the program may raise.
};

/// How a run ended, and the time and memory that it used.
struct Ending {
  enum class Kind {
    exited,
    paused,  ///< A driver waits for more cases.
    signalled,
    not_started,
    machine_out_of_memory,  ///< The kernel killed it, which is not its fault.
    // Each of the rest names a limit that it passed. past_a_limit() needs them to come last.
    time,
    asleep,  ///< It slept or waited for too long, without using the CPU.
    memory,
    processes,
    output,
    files,
  };

  Kind kind = Kind::exited;
  int code = 0;  ///< The exit status, the signal, or the errno that kept it from starting.
  double cpu_seconds = 0;
  std::uint64_t peak_bytes = 0;

  [[nodiscard]] bool clean() const { return kind == Kind::exited && code == 0; }
  [[nodiscard]] bool past_a_limit() const { return kind >= Kind::time; }
  [[nodiscard]] bool out_of_time() const { return kind == Kind::time || kind == Kind::asleep; }
};

}  // namespace jugbase
