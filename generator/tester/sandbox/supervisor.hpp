#pragma once

#include <cstdint>
#include <string_view>

// The supervisor is jugbase-gen again, started once inside each sandbox. It starts programs on
// request with its own standard streams, holds them to their limits, and ends whatever they leave
// running. A request is one message: Limits, then the command's words, each ended by a zero.
// The reply is an Ending.
namespace jugbase {

inline constexpr std::string_view kSupervisorArgument = "--supervise";
inline constexpr int kSupervisorSocket = 3;
inline constexpr std::uint64_t kMaxOutputBytes = 64 << 20;  ///< Of each stream and file.
inline constexpr std::size_t kMaxProcesses = 64;

struct Limits {
  double cpu_seconds = 0;
  std::uint64_t memory_bytes = 0;
};

struct Ending {
  enum class Kind { exited, signalled, not_started, time, asleep, memory, output, processes };

  Kind kind = Kind::exited;
  int code = 0;  ///< The exit status, the signal, or the errno that kept it from starting.
  double cpu_seconds = 0;

  [[nodiscard]] bool clean() const { return kind == Kind::exited && code == 0; }
};

/// Serves requests until the socket closes, which also ends the program that is running.
int supervise();

}  // namespace jugbase
