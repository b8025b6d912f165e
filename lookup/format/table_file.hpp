#pragma once

#include <filesystem>
#include <string>

#include "format/header.hpp"
#include "jugbase/error.hpp"
#include "support/mapped_file.hpp"

namespace jugbase {

/// A mapped table whose header has been checked. Opening takes the same time at any size.
/// Not for sharing between threads.
class TableFile {
 public:
  /// Throws a TableError if the file is foreign, damaged or of a newer format.
  explicit TableFile(std::filesystem::path path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const Header& header() const { return header_; }

  /// The frame of one block, valid until the next call. Throws an Error if it fails its
  /// checksum or is larger than `max_size`.
  std::string_view frame(std::uint64_t block, std::size_t max_size);

  /// The error "PATH `complaint`".
  [[nodiscard]] TableError error(TableError::Kind kind, std::string_view complaint,
                                 std::optional<Remedy> remedy = {}) const;

 private:
  void check_header() const;
  void copy(Offset offset, std::span<std::byte> into);
  [[nodiscard]] std::uint64_t word_at(Offset offset);

  std::filesystem::path path_;
  MappedFile file_;
  Header header_;
  std::uint64_t seed_ = 0;
  std::string frame_;
};

}  // namespace jugbase
