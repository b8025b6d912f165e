#pragma once

#include <atomic>
#include <csignal>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <memory>
#include <span>

namespace jugbase {

/// A file mapped for reading. Bytes leave it only by copy, so another process that rewrites or
/// truncates the file can neither change them once they are checked nor crash this one. Not for
/// sharing between threads.
class MappedFile {
 public:
  /// Throws unless `path` is a regular file. The first call installs a SIGBUS handler, which
  /// leaves other code's faults to the handler before it.
  explicit MappedFile(const std::filesystem::path& path);

  [[nodiscard]] std::uint64_t size() const { return data_.get_deleter().size; }

  /// Fills `into` from `offset`, or returns false if the file does not hold those bytes. Once the
  /// file has been found cut short, no copy succeeds.
  template <typename Value, std::size_t Count>
  [[nodiscard]] bool copy(std::uint64_t offset, std::span<Value, Count> into) const {
    if (offset > size() || into.size_bytes() > size() - offset) return false;
    // The fences keep the copy between the two stores, as the signal handler sees them.
    being_read = this;
    std::atomic_signal_fence(std::memory_order_seq_cst);
    if (!into.empty()) std::memcpy(into.data(), data_.get() + offset, into.size_bytes());
    std::atomic_signal_fence(std::memory_order_seq_cst);
    being_read = nullptr;
    return was_cut_ == 0;
  }

  /// Starts to fetch the byte at `offset`, which must be within the file.
  [[gnu::always_inline]] void prefetch(std::uint64_t offset) const {
    __builtin_prefetch(data_.get() + offset);
  }

 private:
  struct Unmap {
    std::size_t size;
    void operator()(std::byte* data) const;
  };

  static void on_bus_error(int signal, siginfo_t* fault, void* context);

  static inline thread_local const MappedFile* being_read = nullptr;

  std::unique_ptr<std::byte, Unmap> data_{nullptr, Unmap{0}};
  mutable std::sig_atomic_t was_cut_ = 0;
};

}  // namespace jugbase
