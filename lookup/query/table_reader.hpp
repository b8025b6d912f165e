#pragma once

#include "format/block.hpp"
#include "format/table_file.hpp"
#include "puzzle/catalog.hpp"

namespace jugbase {

/// A table file joined to its problem: the way from an input to its row. Every failure to read
/// is a TableError. Not for sharing between threads.
class TableReader {
 public:
  explicit TableReader(TableFile file);
  explicit TableReader(const std::filesystem::path& path) : TableReader(TableFile(path)) {}

  [[nodiscard]] const Problem& problem() const { return *problem_; }
  [[nodiscard]] const TableFile& file() const { return file_; }
  [[nodiscard]] const Header& header() const { return file_.header(); }
  [[nodiscard]] int limit() const { return static_cast<int>(header().limit); }
  [[nodiscard]] bool recorded() const { return header().origin == Origin::recorded; }

  /// The number of the row that answers `input`. Throws if it is illegal or beyond the limit.
  [[nodiscard]] std::uint64_t locate(const Input& input) const {
    if (!problem_->objection(input).empty()) refuse(input);
    // Nearly every input is settled by the cheaper test.
    if (std::max({input[0], input[1], input[2], input[3]}) > limit() &&
        problem_->extent(input) > limit()) {
      refuse(input);
    }
    return problem_->layout.row_of(input);
  }

  /// Valid until the next call.
  Row row(std::uint64_t number);

  /// The checked, compressed bytes of a block, valid until the next call.
  std::string_view frame(std::uint64_t block);

  /// Has a query beyond the limit advise a table in the user's folder, not one in this file.
  void mark_as_found() { found_ = true; }

 private:
  [[nodiscard]] std::optional<Remedy> build(int limit, const std::filesystem::path& output) const;
  [[noreturn]] void refuse(const Input& input) const;
  [[nodiscard]] TableError damaged(std::uint64_t block, const Error& cause) const;

  TableFile file_;
  const Problem* problem_;
  BlockDecoder decoder_;
  bool found_ = false;
};

}  // namespace jugbase
