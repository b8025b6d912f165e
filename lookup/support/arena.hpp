#pragma once

#include <cstddef>

namespace jugbase {

/// Memory that is handed out in order, and freed all at once. A page costs nothing until it is
/// used. Past its start it is in huge pages, which make random reads several times as quick.
class Arena {
 public:
  explicit Arena(std::size_t capacity) : capacity_(capacity) {}
  Arena(Arena&& other) noexcept;
  Arena& operator=(Arena&& other) noexcept;
  ~Arena();

  /// All that is taken must fit the capacity.
  void* take(std::size_t bytes);

 private:
  std::size_t capacity_;
  std::size_t taken_ = 0;
  std::byte* start_ = nullptr;
};

}  // namespace jugbase
