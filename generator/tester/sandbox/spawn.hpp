#pragma once

#include <sys/types.h>

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "support/descriptor.hpp"

namespace jugbase {

using Words = std::vector<std::string>;

inline Words operator+(Words left, const Words& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

/// Pointers into `words`, followed by a null pointer, as execve takes them.
std::vector<char*> c_strings(const Words& words);

/// Two connected sockets that keep messages apart. Throws on failure.
std::pair<Descriptor, Descriptor> socket_pair();

/// A copy of `descriptor` with a number of 10 or more. spawn() needs such copies, since it would
/// overwrite a low number while it numbers the child's descriptors from 0.
Descriptor high_numbered_copy(const Descriptor& descriptor);

/// Starts a trusted `command` in /, in a session of its own, with default signals and with only
/// `descriptors` open, numbered from 0. Returns -1, with errno set, if it cannot.
pid_t spawn(const Words& command, const Words& environment, std::span<const int> descriptors);

/// Waits for `process`, and returns whether it exited with status 0.
bool succeeded(pid_t process);

/// The environment of this process.
Words own_environment();

}  // namespace jugbase
