#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

namespace jugbase {

/// A file mapped for reading. Bytes leave it only by copy, so another process that rewrites or
/// truncates the file can neither change them once they are checked nor crash this one.
class MappedFile {
 public:
  /// Throws unless `path` is a regular file. The first call installs a SIGBUS handler, which
  /// leaves other code's faults to the handler before it.
  explicit MappedFile(const std::filesystem::path& path);

  [[nodiscard]] std::uint64_t size() const { return data_.get_deleter().size; }

  /// Fills `into` from `offset`, or returns false if the file does not hold those bytes.
  [[nodiscard]] bool copy(std::uint64_t offset, std::span<std::byte> into);

 private:
  struct Unmap {
    std::size_t size;
    void operator()(std::byte* data) const;
  };
  std::unique_ptr<std::byte, Unmap> data_{nullptr, Unmap{0}};
  std::uint64_t copies_ = 0;
};

}  // namespace jugbase
