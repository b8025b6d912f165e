#pragma once

#include <filesystem>
#include <string>

#include "format/header.hpp"
#include "jugbase/error.hpp"
#include "support/mapped_file.hpp"

namespace jugbase {

/// A mapped table whose header has been checked. Opening takes the same time at any size.
class TableFile {
 public:
  /// Throws a TableError if the file is foreign, damaged or of a newer format.
  explicit TableFile(std::filesystem::path path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const Header& header() const { return header_; }

  /// Copies bytes out of the file. Throws an Error if it no longer has them.
  template <typename Value, std::size_t Count>
  void copy(Offset offset, std::span<Value, Count> into) const {
    if (!file_.copy(offset, into)) throw Error("the file was cut short while it was open");
  }

  /// Inlined, because gcc would drop a call that has no effect.
  [[gnu::always_inline]] void prefetch(Offset offset) const { file_.prefetch(offset); }

  /// The error "PATH `complaint`".
  [[nodiscard]] TableError error(TableError::Kind kind, std::string_view complaint,
                                 std::optional<Remedy> remedy = {}) const;

 private:
  void check_header() const;

  std::filesystem::path path_;
  MappedFile file_;
  Header header_;
};

}  // namespace jugbase
