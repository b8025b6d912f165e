#pragma once

#include <sys/types.h>

#include <span>
#include <string>
#include <vector>

#include "support/descriptor.hpp"

namespace jugbase {

using Words = std::vector<std::string>;

inline Words operator+(Words left, const Words& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

/// The form that execve takes.
std::vector<char*> pointers(const Words& words);

/// Two connected sockets that keep messages apart. Throws on failure.
std::pair<Descriptor, Descriptor> socket_pair();

/// A copy of `descriptor` whose number spawn() will not give to another.
Descriptor out_of_the_way(const Descriptor& descriptor);

/// Starts a trusted `command` in /, in a session of its own, with default signals and with only
/// `descriptors` open, numbered from 0. Returns -1, with errno set, if it cannot.
pid_t spawn(const Words& command, const Words& environment, std::span<const int> descriptors);

/// Waits for `process`, and returns whether it exited with status 0.
bool succeeded(pid_t process);

/// The environment of this process.
Words own_environment();

}  // namespace jugbase
