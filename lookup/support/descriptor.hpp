#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string_view>
#include <utility>

namespace jugbase {

/// Throws an Error that reads "cannot ACTION: " and what errno means.
[[noreturn]] void throw_errno(std::string_view action);
[[noreturn]] void throw_errno(std::string_view verb, const std::filesystem::path& path);

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  /// Opens `path` with open(2)'s `flags`, closed on exec. Throws on failure.
  static Descriptor open(const std::filesystem::path& path, int flags);

  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

/// Waits for some bytes and returns how many came: 0 at the end. Throws on failure.
std::size_t read_some(int descriptor, std::span<char> into);

/// Returns false, with errno set, unless all of `bytes` were written.
[[nodiscard]] bool write_all(int descriptor, std::string_view bytes);

}  // namespace jugbase
