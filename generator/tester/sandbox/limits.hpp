#pragma once

#include <cstdint>

namespace jugbase {

inline constexpr std::uint64_t kMaxOutputBytes = 64 << 20;    ///< Of each stream and file.
inline constexpr std::uint64_t kMaxWrittenBytes = 256 << 20;  ///< Of all of them together.
inline constexpr std::size_t kMaxFiles = 1000;
inline constexpr std::size_t kMaxProcesses = 64;

struct Limits {
  double cpu_seconds = 0;
  std::uint64_t memory_bytes = 0;
  std::uint64_t stack_bytes = memory_bytes;  ///< Until the program asks for more.
};

/// How a run ended, and what it took.
struct Ending {
  enum class Kind {
    exited,
    paused,  ///< A driver waits for more cases.
    signalled,
    not_started,
    starved,  ///< The machine ran out of memory, and the kernel killed it.
    time,
    asleep,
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
