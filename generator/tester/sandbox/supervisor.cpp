#include "tester/sandbox/supervisor.hpp"

#include <fcntl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <tuple>

#include "jugbase/error.hpp"
#include "tester/drivers/protocol.hpp"
#include "tester/sandbox/isolation.hpp"
#include "tester/sandbox/spawn.hpp"
#include "tester/sandbox/watch.hpp"

namespace jugbase {
namespace {

/// Never above what this process was given.
void set_limit(decltype(RLIMIT_CORE) resource, rlim_t soft, rlim_t hard) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit = {std::min(soft, limit.rlim_max), std::min(hard, limit.rlim_max)};
  ::setrlimit(resource, &limit);
}

int take_child_signals() {
  sigset_t signals;
  ::sigfillset(&signals);
  ::sigprocmask(SIG_BLOCK, &signals, nullptr);
  ::sigemptyset(&signals);
  ::sigaddset(&signals, SIGCHLD);
  return ::signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC);
}

class Supervisor {
 public:
  explicit Supervisor(const Access& access) {
    if (::chdir(access.writable.c_str()) != 0) throw_errno("enter", access.writable);
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    // With fixed addresses, even a wild read gives the same in each run. A container may refuse.
    ::personality(ADDR_NO_RANDOMIZE);
    set_limit(RLIMIT_CORE, 0, 0);
    set_limit(RLIMIT_FSIZE, kMaxOutputBytes, kMaxOutputBytes);
    for (const int own : {kRequests, kDriverCases, kDriverResults}) {
      ::fcntl(own, F_SETFD, FD_CLOEXEC);
    }
    if (access.confined) isolation_.emplace(access);
  }

  Ending serve(const Request& request, const Words& command, const Words& environment) {
    if (watch_) {
      std::ignore = write_all(to_driver_.get(), "g");
    } else if (const int fault = start(request, command, environment); fault != 0) {
      watch_.reset();
      return {Ending::Kind::not_started, fault};
    }
    const Ending ending = watch_->wait(request.limits);
    if (ending.kind != Ending::Kind::paused) watch_.reset();
    return ending;
  }

 private:
  /// Returns the errno that kept it from starting, or 0.
  int start(const Request& request, const Words& command, const Words& environment) {
    auto [near_end, far_end] = socket_pair();
    auto [faults, fault_writer] = socket_pair();
    const pid_t program = ::fork();
    if (program < 0) return errno;
    if (program == 0) {
      const int fault = become(request, command, environment, far_end);
      std::ignore = ::write(fault_writer.get(), &fault, sizeof(fault));
      ::_exit(1);
    }
    fault_writer = Descriptor();
    to_driver_ = std::move(near_end);
    watch_.emplace(program, Watch::Events{child_signals_.get(), kRequests,
                                          request.drives ? to_driver_.get() : -1});
    int fault = 0;
    std::ignore = ::read(faults.get(), &fault, sizeof(fault));
    return fault;
  }

  /// Returns only if it fails.
  [[nodiscard]] int become(const Request& request, const Words& command, const Words& environment,
                           const Descriptor& to_supervisor) const try {
    ::setsid();
    set_limit(RLIMIT_STACK, request.limits.stack_bytes, RLIM_INFINITY);
    if (isolation_) isolation_->enter();
    if (request.drives) {
      ::dup2(kDriverCases, driver::kCases);
      ::dup2(kDriverResults, driver::kResults);
      ::dup2(to_supervisor.get(), driver::kPauses);
    }
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    ::execve(command[0].c_str(), pointers(command).data(), pointers(environment).data());
    return errno;
  } catch (const Error& error) {
    std::ignore = write_all(STDERR_FILENO, error.what());
    return EPERM;
  }

  Descriptor child_signals_{take_child_signals()};
  std::optional<Isolation> isolation_;
  Descriptor to_driver_;
  std::optional<Watch> watch_;
};

}  // namespace

int supervise(std::span<char* const> arguments) try {
  Supervisor supervisor({.writable = arguments[1],
                         .readable = {arguments.begin() + 2, arguments.end()},
                         .confined = arguments[0] != kSuperviseUnconfined});
  std::string message(1 << 16, '\0');
  while (true) {
    const ssize_t size = ::recv(kRequests, message.data(), message.size(), 0);
    if (size <= 0) return 0;
    Request request{};
    std::memcpy(&request, message.data(), sizeof(request));
    Words command;
    Words environment;
    for (std::size_t at = sizeof(request); at < static_cast<std::size_t>(size);) {
      Words& words = command.size() < request.command_words ? command : environment;
      at += words.emplace_back(&message[at]).size() + 1;
    }
    const Ending ending = supervisor.serve(request, command, environment);
    std::ignore = ::write(kRequests, &ending, sizeof(ending));
  }
} catch (const std::exception& error) {
  std::ignore = write_all(STDERR_FILENO, error.what());
  return 2;
}

}  // namespace jugbase
