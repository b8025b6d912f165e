#pragma once

#include <span>
#include <string_view>

#include "tester/sandbox/limits.hpp"

// The supervisor is jugbase-gen again, started once for each sandbox. It starts programs on request
// with its own standard streams, confines them, holds them to their limits, and ends whatever they
// leave running. Its arguments are the writable folder, then the readable paths.
namespace jugbase {

inline constexpr std::string_view kSuperviseConfined = "--supervise";
inline constexpr std::string_view kSuperviseUnconfined = "--supervise-unconfined";

/// The descriptors that it gets after the standard streams.
enum SupervisorDescriptor { kRequests = 3, kDriverCases, kDriverResults };

/// One message is this, the command's words and the environment's, each word ended by a zero byte.
/// The reply is an Ending.
struct Request {
  Limits limits;
  std::size_t command_words;
  bool drives;  ///< The program is a driver. If one has paused, it goes on in place of a new one.
};

/// Serves requests until their socket closes, which also ends the program that is running.
int supervise(std::span<char* const> arguments);

}  // namespace jugbase
