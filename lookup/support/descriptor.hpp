#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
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

inline constexpr std::size_t kMaxWholeFileBytes = 256 << 20;

// These throw on failure, and past kMaxWholeFileBytes.
/// All that is left to read.
std::string read_rest(int descriptor);
/// All of a file that has been written through the same descriptor.
std::string read_back(const Descriptor& file);
std::string read_file(const std::filesystem::path& path);

/// Returns false, with errno set, unless all of `bytes` were written.
[[nodiscard]] bool write_all(int descriptor, std::string_view bytes);

/// Creates a folder and its parents. Throws on failure.
void create_folders(const std::filesystem::path& path);

/// Writes in place, which suits a scratch file; a user's file needs save_file. Throws on failure.
void write_file(const std::filesystem::path& path, std::string_view text);

}  // namespace jugbase
