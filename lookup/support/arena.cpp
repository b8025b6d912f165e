#include "support/arena.hpp"

#include <sys/mman.h>

#include <new>
#include <utility>

namespace jugbase {

Arena::Arena(Arena&& other) noexcept
    : capacity_(other.capacity_),
      taken_(other.taken_),
      start_(std::exchange(other.start_, nullptr)) {}

Arena& Arena::operator=(Arena&& other) noexcept {
  std::swap(capacity_, other.capacity_);
  std::swap(taken_, other.taken_);
  std::swap(start_, other.start_);
  return *this;
}

Arena::~Arena() {
  if (start_ != nullptr) ::munmap(start_, capacity_);
}

void* Arena::take(std::size_t bytes) {
  if (start_ == nullptr) {
    void* const memory =
        ::mmap(nullptr, capacity_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
    start_ = static_cast<std::byte*>(memory);
    // Clearing a huge page would take longer than one query.
    constexpr std::size_t kSmallPart = 1 << 20;
    if (capacity_ > kSmallPart) {
      ::madvise(start_, kSmallPart, MADV_NOHUGEPAGE);
      ::madvise(start_ + kSmallPart, capacity_ - kSmallPart, MADV_HUGEPAGE);
    }
  }
  if (bytes > capacity_ - taken_) throw std::bad_alloc();
  return start_ + std::exchange(taken_, taken_ + bytes);
}

}  // namespace jugbase
