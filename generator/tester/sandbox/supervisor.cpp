#include "tester/sandbox/supervisor.hpp"

#include <fcntl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <optional>
#include <tuple>

#include "jugbase/error.hpp"
#include "tester/drivers/protocol.hpp"
#include "tester/sandbox/isolation.hpp"
#include "tester/sandbox/watch.hpp"

namespace jugbase {
namespace {

/// The start of a request's message. The words of the command follow, and then those of the
/// environment, each ended by a zero byte.
struct RequestHeader {
  Limits limits;
  std::size_t command_words;
  bool has_driver;
};

Request decode_request(std::string_view message) {
  RequestHeader header{};
  std::memcpy(&header, message.data(), sizeof(header));
  Request request{{}, {}, header.limits, header.has_driver};
  for (std::size_t at = sizeof(header); at < message.size();) {
    const bool in_command = request.command.size() < header.command_words;
    const std::string_view word = message.substr(at, message.find('\0', at) - at);
    (in_command ? request.command : request.environment).emplace_back(word);
    at += word.size() + 1;
  }
  return request;
}

/// Sets a resource limit, but never above the hard limit that this process has.
void set_limit(decltype(RLIMIT_CORE) resource, rlim_t soft, rlim_t hard) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit = {std::min(soft, limit.rlim_max), std::min(hard, limit.rlim_max)};
  ::setrlimit(resource, &limit);
}

/// Blocks all signals, so that the supervisor lives to clean up. Returns a signalfd for SIGCHLD.
int block_signals_and_watch_children() {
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
    // With fixed addresses, even a read out of bounds gives the same value in each run. A container
    // may refuse this, and the run then goes on without it.
    ::personality(ADDR_NO_RANDOMIZE);
    set_limit(RLIMIT_CORE, 0, 0);
    set_limit(RLIMIT_FSIZE, kMaxOutputBytes, kMaxOutputBytes);
    for (const int own : {kRequests, kDriverCases, kDriverResults}) {
      ::fcntl(own, F_SETFD, FD_CLOEXEC);
    }
    if (access.confined) isolation_.emplace(access);
  }

  Ending serve(const Request& request) {
    if (watch_) {
      std::ignore = write_all(to_driver_.get(), "g");  // Any byte resumes the driver.
    } else if (const int fault = start(request); fault != 0) {
      watch_.reset();
      return {Ending::Kind::not_started, fault};
    }
    const Ending ending = watch_->wait(request.limits);
    if (ending.kind != Ending::Kind::paused) watch_.reset();
    return ending;
  }

 private:
  /// Starts the program. Returns the errno that kept it from starting, or 0.
  int start(const Request& request) {
    auto [near_end, far_end] = socket_pair();
    auto [error_reader, error_writer] = socket_pair();
    const pid_t program = ::fork();
    if (program < 0) return errno;
    if (program == 0) {
      const int fault = exec_program(request, far_end);
      std::ignore = ::write(error_writer.get(), &fault, sizeof(fault));
      ::_exit(1);
    }
    error_writer = Descriptor();
    to_driver_ = std::move(near_end);
    watch_.emplace(program, Watch::Events{child_signals_.get(), kRequests,
                                          request.has_driver ? to_driver_.get() : -1});
    // A successful exec closes the socket, and then nothing is read.
    int fault = 0;
    std::ignore = ::read(error_reader.get(), &fault, sizeof(fault));
    return fault;
  }

  /// Runs in the new child. It returns only if it fails, with an errno.
  [[nodiscard]] int exec_program(const Request& request, const Descriptor& to_supervisor) const
      try {
    ::setsid();
    set_limit(RLIMIT_STACK, request.limits.stack_bytes, RLIM_INFINITY);
    if (isolation_) isolation_->enter();
    if (request.has_driver) {
      ::dup2(kDriverCases, driver::kCases);
      ::dup2(kDriverResults, driver::kResults);
      ::dup2(to_supervisor.get(), driver::kPauses);
    }
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    ::execve(request.command[0].c_str(), c_strings(request.command).data(),
             c_strings(request.environment).data());
    return errno;
  } catch (const Error& error) {
    std::ignore = write_all(STDERR_FILENO, error.what());
    return EPERM;
  }

  Descriptor child_signals_{block_signals_and_watch_children()};
  std::optional<Isolation> isolation_;
  Descriptor to_driver_;
  std::optional<Watch> watch_;  ///< Between requests, it exists only if a driver has paused.
};

}  // namespace

std::string encode_request(const Request& request) {
  const RequestHeader header{request.limits, request.command.size(), request.has_driver};
  std::string message(reinterpret_cast<const char*>(&header), sizeof(header));
  for (const std::string& word : request.command + request.environment) {
    message += word;
    message += '\0';
  }
  return message;
}

int supervise(std::span<char* const> arguments) try {
  Supervisor supervisor({.writable = arguments[1],
                         .readable = {arguments.begin() + 2, arguments.end()},
                         .confined = arguments[0] != kSuperviseUnconfined});
  std::string message(1 << 16, '\0');
  while (true) {
    const ssize_t size = ::recv(kRequests, message.data(), message.size(), 0);
    if (size <= 0) return 0;
    const Ending ending =
        supervisor.serve(decode_request({message.data(), static_cast<std::size_t>(size)}));
    std::ignore = ::write(kRequests, &ending, sizeof(ending));
  }
} catch (const std::exception& error) {
  std::ignore = write_all(STDERR_FILENO, error.what());
  return 2;
}

}  // namespace jugbase
