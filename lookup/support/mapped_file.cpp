#include "support/mapped_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <csetjmp>
#include <csignal>

#include "jugbase/error.hpp"
#include "support/descriptor.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

thread_local sigjmp_buf* volatile copy_in_progress = nullptr;
struct sigaction earlier_action;

void on_bus_error(int signal, siginfo_t* fault, void* context) {
  if (copy_in_progress != nullptr && fault->si_code > 0) siglongjmp(*copy_in_progress, 1);
  if (earlier_action.sa_handler == SIG_IGN && fault->si_code <= 0) return;
  if (earlier_action.sa_handler == SIG_DFL || earlier_action.sa_handler == SIG_IGN) {
    // The process is to end. A fault comes again on return, with its address; a sent signal does
    // not.
    std::signal(signal, SIG_DFL);
    if (fault->si_code <= 0) ::raise(signal);
  } else if ((earlier_action.sa_flags & SA_SIGINFO) != 0) {
    earlier_action.sa_sigaction(signal, fault, context);
  } else {
    earlier_action.sa_handler(signal);
  }
}

int catch_bus_errors() {
  struct sigaction action {};
  action.sa_sigaction = on_bus_error;
  action.sa_flags = SA_SIGINFO | SA_NODEFER;  // The jump then has no signal mask to restore.
  return ::sigaction(SIGBUS, &action, &earlier_action);
}

}  // namespace

MappedFile::MappedFile(const std::filesystem::path& path) {
  [[maybe_unused]] static const int once = catch_bus_errors();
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

bool MappedFile::copy(std::uint64_t offset, std::span<std::byte> into) {
  if (offset > size() || into.size() > size() - offset) return false;
  // Each copy maps the pages around it. Of a large file, they would add up to much of our memory.
  if (size() > 16 << 20 && ++copies_ % 16 == 0) ::madvise(data_.get(), size(), MADV_DONTNEED);
  sigjmp_buf escape;
  if (sigsetjmp(escape, 0) != 0) {
    copy_in_progress = nullptr;
    return false;
  }
  copy_in_progress = &escape;
  std::atomic_signal_fence(std::memory_order_seq_cst);
  std::copy_n(data_.get() + offset, into.size(), into.data());
  std::atomic_signal_fence(std::memory_order_seq_cst);
  copy_in_progress = nullptr;
  return true;
}

void MappedFile::Unmap::operator()(std::byte* data) const { ::munmap(data, size); }

}  // namespace jugbase
