#include "tester/sandbox/sandbox.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

#include "jugbase/error.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

// Streams are files in memory: as with a judge's files, a program never waits for a reader.
Descriptor new_stream() {
  Descriptor stream(::memfd_create("stream", MFD_CLOEXEC));
  if (stream.get() < 0) throw_errno("make a stream for the program");
  return stream;
}

void refill(const Descriptor& stream, std::string_view text) {
  if (::ftruncate(stream.get(), 0) != 0 || ::lseek(stream.get(), 0, SEEK_SET) != 0 ||
      ::pwrite(stream.get(), text.data(), text.size(), 0) != std::ssize(text)) {
    throw_errno("prepare the program's streams");
  }
}

Words environment_for(const Access& access) {
  std::string path = "PATH=";
  for (const std::filesystem::path& prefix : access.prefixes) path += (prefix / "bin:").native();
  return {path + "/usr/local/bin:/usr/bin:/bin", "HOME=" + access.writable.native(),
          "TMPDIR=" + access.writable.native(), "LC_ALL=C.UTF-8",
          "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:quarantine_size_mb=4",
          // The kernel would write to a page that the fast runner protects.
          "GLIBC_TUNABLES=glibc.pthread.rseq=0"};
}

}  // namespace

Sandbox::Sandbox(Access access, StopCheck stop)
    : access_(std::move(access)),
      stop_(std::move(stop)),
      input_(new_stream()),
      output_(new_stream()),
      errors_(new_stream()) {}

Ending Sandbox::run(const Words& command, std::string_view input, const Limits& limits) {
  refill(input_, input);
  refill(output_, "");
  refill(errors_, "");
  if (supervisor_ < 0) open();

  std::string request(reinterpret_cast<const char*>(&limits), sizeof(limits));
  for (const std::string& word : command) (request += word) += '\0';
  ::send(socket_.get(), request.data(), request.size(), MSG_NOSIGNAL);
  pollfd reply{socket_.get(), POLLIN, 0};
  do {
    if (stop_()) {
      close();
      throw Stopped();
    }
  } while (::poll(&reply, 1, 20) <= 0);

  Ending ending;
  if (::recv(socket_.get(), &ending, sizeof(ending), 0) != sizeof(ending)) {
    close();
    throw Error(fmt::format("its sandbox ended early: {}", printable(errors().substr(0, 200))));
  }
  return ending;
}

void Sandbox::open() {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw_errno("open a socket");
  }
  socket_ = Descriptor(ends[0]);
  const Descriptor far_end(ends[1]);

  const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe");
  Access access = access_;
  access.readable.push_back(self);
  Words command = confinement(access);
  command.insert(command.end(), {self, std::string(kSupervisorArgument)});
  supervisor_ = spawn(command, environment_for(access),
                      std::array{input_.get(), output_.get(), errors_.get(), far_end.get()});
  if (supervisor_ < 0) throw_errno("start a sandbox");
}

void Sandbox::close() {
  socket_ = Descriptor();
  succeeded(std::exchange(supervisor_, -1));
}

}  // namespace jugbase
