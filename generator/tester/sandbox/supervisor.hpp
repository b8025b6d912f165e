#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tester/sandbox/limits.hpp"
#include "tester/sandbox/spawn.hpp"

// A supervisor is a second jugbase-gen process, which each Sandbox starts once. On request, it
// starts a program that shares its standard streams. It confines the program, holds it to its
// limits, and kills whatever it leaves running.
namespace jugbase {

// The first argument of a supervisor. The writable folder follows, and then the readable paths.
inline constexpr std::string_view kSuperviseConfined = "--supervise";
inline constexpr std::string_view kSuperviseUnconfined = "--supervise-unconfined";

/// The descriptors that a supervisor gets after the standard streams.
enum SupervisorDescriptor { kRequests = 3, kDriverCases, kDriverResults };

/// Asks the supervisor to run a program. The reply is an Ending.
struct Request {
  Words command;
  Words environment;
  Limits limits;
  bool has_driver = false;  ///< If so, a driver that has paused resumes, and nothing is started.
};

/// The message that carries `request` to kRequests.
std::string encode_request(const Request& request);

/// Serves requests until their socket closes, which also ends the program that is running.
int supervise(std::span<char* const> arguments);

}  // namespace jugbase
