#include "tester/sandbox/spawn.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace jugbase {

std::vector<char*> c_strings(const Words& words) {
  std::vector<char*> all;
  for (const std::string& word : words) all.push_back(const_cast<char*>(word.c_str()));
  all.push_back(nullptr);
  return all;
}

std::pair<Descriptor, Descriptor> socket_pair() {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw_errno("open a socket");
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor high_numbered_copy(const Descriptor& descriptor) {
  Descriptor copy(::fcntl(descriptor.get(), F_DUPFD_CLOEXEC, 10));
  if (copy.get() < 0) throw_errno("open a stream");
  return copy;
}

pid_t spawn(const Words& command, const Words& environment, std::span<const int> descriptors) {
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  int number = 0;
  for (const int descriptor : descriptors) {
    ::posix_spawn_file_actions_adddup2(&actions, descriptor, number++);
  }
  ::posix_spawn_file_actions_addclosefrom_np(&actions, number);
  ::posix_spawn_file_actions_addchdir_np(&actions, "/");

  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  sigset_t signals;
  ::sigemptyset(&signals);
  ::posix_spawnattr_setsigmask(&attributes, &signals);
  ::sigfillset(&signals);
  ::posix_spawnattr_setsigdefault(&attributes, &signals);
  ::posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  pid_t process = 0;
  const int fault = ::posix_spawn(&process, command[0].c_str(), &actions, &attributes,
                                  c_strings(command).data(), c_strings(environment).data());
  ::posix_spawn_file_actions_destroy(&actions);
  ::posix_spawnattr_destroy(&attributes);
  errno = fault;
  return fault == 0 ? process : -1;
}

bool succeeded(pid_t process) {
  int status = -1;
  while (process > 0 && ::waitpid(process, &status, 0) < 0 && errno == EINTR) continue;
  return status == 0;
}

Words own_environment() {
  Words all;
  for (char** entry = environ; *entry != nullptr; ++entry) all.emplace_back(*entry);
  return all;
}

}  // namespace jugbase
