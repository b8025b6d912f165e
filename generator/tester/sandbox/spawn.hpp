#pragma once

#include <sys/types.h>

#include <span>
#include <string>
#include <vector>

namespace jugbase {

using Words = std::vector<std::string>;

/// Starts `command` in a session of its own, with default signals and with only `descriptors`
/// open, numbered from 0. Returns -1, with errno set, if it cannot.
pid_t spawn(const Words& command, const Words& environment, std::span<const int> descriptors);

/// Waits for `process`, and returns whether it exited with status 0.
bool succeeded(pid_t process);

/// The environment of this process.
Words own_environment();

}  // namespace jugbase
