#include "support/mapped_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "jugbase/error.hpp"
#include "support/descriptor.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

struct sigaction earlier_action;

void catch_bus_errors(void (*handler)(int, siginfo_t*, void*)) {
  struct sigaction action {};
  action.sa_sigaction = handler;
  action.sa_flags = SA_SIGINFO | SA_NODEFER;  // An earlier handler may jump out of this one.
  ::sigaction(SIGBUS, &action, &earlier_action);
}

/// Does what would have happened without our handler.
void pass_on(int signal, siginfo_t* fault, void* context) {
  if (earlier_action.sa_handler == SIG_IGN && fault->si_code <= 0) return;
  if (earlier_action.sa_handler == SIG_DFL || earlier_action.sa_handler == SIG_IGN) {
    // The process must end. A real fault repeats when the handler returns, but a signal that was
    // sent by kill() has to be raised again.
    std::signal(signal, SIG_DFL);
    if (fault->si_code <= 0) ::raise(signal);
  } else if ((earlier_action.sa_flags & SA_SIGINFO) != 0) {
    earlier_action.sa_sigaction(signal, fault, context);
  } else {
    earlier_action.sa_handler(signal);
  }
}

}  // namespace

// Reading a page that the file no longer has raises SIGBUS. The handler maps zeros over the file,
// so that the interrupted copy can finish, and marks the file so that the copy reports a failure.
void MappedFile::on_bus_error(int signal, siginfo_t* fault, void* context) {
  const MappedFile* const file = being_read;
  if (file == nullptr || fault->si_code <= 0 ||
      ::mmap(file->data_.get(), file->size(), PROT_READ, MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS,
             -1, 0) == MAP_FAILED) {
    return pass_on(signal, fault, context);
  }
  file->was_cut_ = 1;
}

MappedFile::MappedFile(const std::filesystem::path& path) {
  [[maybe_unused]] static const bool once = (catch_bus_errors(on_bus_error), true);
  const Descriptor file = Descriptor::open(path, O_RDONLY | O_NONBLOCK);  // A FIFO would block.
  struct stat status {};
  if (::fstat(file.get(), &status) != 0) throw_errno("read", path);
  if (!S_ISREG(status.st_mode)) throw Error(shell_word(path.native()) + " is not a regular file");

  const auto size = static_cast<std::size_t>(status.st_size);
  if (size == 0) return;  // mmap refuses an empty file.
  void* const data = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.get(), 0);
  if (data == MAP_FAILED) throw_errno("map", path);
  data_ = {static_cast<std::byte*>(data), Unmap{size}};
}

void MappedFile::Unmap::operator()(std::byte* data) const { ::munmap(data, size); }

}  // namespace jugbase
