#include "tester/sandbox/sandbox.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "jugbase/error.hpp"
#include "support/files.hpp"
#include "support/quote.hpp"
#include "tester/sandbox/supervisor.hpp"

namespace jugbase {
namespace {

constexpr int kStopCheckMilliseconds = 20;
/// A driver soon pauses by itself and may be slow to start again, so it gets longer before a stop.
constexpr int kDriverGraceMilliseconds = 300;

// Streams are files in memory, not pipes, so a program never waits for a reader, as on a judge.
Descriptor new_stream() {
  const Descriptor stream(::memfd_create("stream", MFD_CLOEXEC));
  if (stream.get() < 0) throw_errno("make a stream for the program");
  return high_numbered_copy(stream);
}

/// Replaces the contents of `stream`, and resets the offset and flags that the last program left.
void refill(const Descriptor& stream, std::string_view text) {
  if (::ftruncate(stream.get(), 0) != 0 || ::lseek(stream.get(), 0, SEEK_SET) != 0 ||
      ::fcntl(stream.get(), F_SETFL, 0) != 0 ||
      ::pwrite(stream.get(), text.data(), text.size(), 0) != std::ssize(text)) {
    throw_errno("prepare the program's streams");
  }
}

}  // namespace

Ending Sandbox::run(const Launch& launch, std::string_view input, const Limits& limits,
                    const StopCheck& stop) {
  if (paused_) close();
  open();
  return execute(launch, input, limits, /*has_driver=*/false, stop);
}

Ending Sandbox::drive(const Launch& launch, std::string_view cases, std::string_view input,
                      const Limits& limits, const StopCheck& stop) {
  open();
  refill(cases_, cases);
  refill(results_, "");
  return execute(launch, input, limits, /*has_driver=*/true, stop);
}

Ending Sandbox::execute(const Launch& launch, std::string_view input, const Limits& limits,
                        bool has_driver, const StopCheck& stop) {
  if (stop()) throw Stopped();
  refill(input_, input);
  refill(output_, "");
  refill(errors_, "");
  const Words basics{"HOME=" + folder().native(), "TMPDIR=" + folder().native(), "LC_ALL=C.UTF-8"};
  const std::string message =
      encode_request({launch.command, launch.environment + basics, limits, has_driver});
  ::send(socket_.get(), message.data(), message.size(), MSG_NOSIGNAL);

  const Ending ending =
      await_reply(has_driver ? kDriverGraceMilliseconds : kStopCheckMilliseconds, stop);
  paused_ = ending.kind == Ending::Kind::paused;
  if (ending.kind == Ending::Kind::machine_out_of_memory) {
    throw Error("this machine ran out of memory");
  }
  if (ending.kind == Ending::Kind::not_started) {
    const std::string cause = errors().empty() ? std::strerror(ending.code) : printable(errors());
    throw Error(fmt::format("it cannot be started{}: {}",
                            ending.code == ENOENT ? ", or its interpreter is missing" : "", cause));
  }
  return ending;
}

Ending Sandbox::await_reply(int first_wait_milliseconds, const StopCheck& stop) {
  pollfd reply{socket_.get(), POLLIN, 0};
  int milliseconds = first_wait_milliseconds;
  while (::poll(&reply, 1, milliseconds) <= 0) {
    if (stop()) {
      close();
      throw Stopped();
    }
    milliseconds = kStopCheckMilliseconds;
  }
  Ending ending;
  if (::recv(socket_.get(), &ending, sizeof(ending), 0) != sizeof(ending)) {
    close();
    throw Error(fmt::format("its sandbox ended early: {}", printable(errors().substr(0, 200))));
  }
  return ending;
}

void Sandbox::open() {
  if (supervisor_ >= 0) return;
  if (access_.confined) require_isolation();
  create_folders(folder());
  for (Descriptor* stream : {&input_, &output_, &errors_, &cases_, &results_}) {
    *stream = new_stream();
  }
  auto [near_end, far_end] = socket_pair();
  socket_ = std::move(near_end);
  Words command{"/proc/self/exe",
                std::string(access_.confined ? kSuperviseConfined : kSuperviseUnconfined),
                folder()};
  command.insert(command.end(), access_.readable.begin(), access_.readable.end());
  supervisor_ = spawn(command, {},
                      std::array{input_.get(), output_.get(), errors_.get(),
                                 high_numbered_copy(far_end).get(), cases_.get(), results_.get()});
  if (supervisor_ < 0) throw_errno("start a sandbox");
}

void Sandbox::close() {
  socket_ = Descriptor();  // This tells the supervisor to kill the program and exit.
  paused_ = false;
  succeeded(std::exchange(supervisor_, -1));
}

}  // namespace jugbase
