#pragma once

#include "puzzle/catalog.hpp"
#include "query/block_cache.hpp"
#include "query/index_reader.hpp"

namespace jugbase {

/// A table file joined to its problem: the one way from an input to its answer. Every failure to
/// read is a TableError. Not for sharing between threads.
class TableReader {
 public:
  explicit TableReader(TableFile file);
  explicit TableReader(const std::filesystem::path& path) : TableReader(TableFile(path)) {}

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] const Problem& problem() const { return grid_.problem(); }
  [[nodiscard]] const TableFile& file() const { return *file_; }
  [[nodiscard]] const Header& header() const { return file().header(); }
  [[nodiscard]] int limit() const { return grid_.limit(); }
  [[nodiscard]] bool recorded() const { return header().origin == Origin::recorded; }

  /// The answer, valid until the next call. Throws if the input is illegal or beyond the limit.
  Row answer(const Input& input);

  /// As IndexReader::probe: the quick way to the answers of a batch, for as far as it goes.
  std::size_t probe(std::span<const Case> cases, Cell* cells);

  /// Starts to fetch the rows that answer() will have to expand for a batch.
  void prefetch(std::span<const Case> cases) const;

  /// All of a row, for a pass through the table. It is valid until the next call.
  Row row(std::uint64_t number);

  /// The row of these capacities, for a pass through the inputs in their order.
  Row row_for(const Capacities& capacities);

  /// The block that holds a row, for a pass through the table. It is valid until the next call.
  const Block& block_of(std::uint64_t row);

  /// Throws unless the index has exactly these lines.
  void require_index(std::span<const IndexLine> lines);

  /// The checked, compressed bytes of a block, valid until the next call.
  std::string_view frame(std::uint64_t block);

  /// Throws unless `input` is legal and within the limit.
  void require_covered(const Input& input) const;

  /// The error for a question that needs a table with the limit `needed`.
  [[nodiscard]] TableError too_small(std::string_view question, int needed) const;

  /// Notes that the user did not name this file. The advice for a query beyond the limit is then to
  /// build a table in the user's folder, and not to replace this one.
  void mark_as_found() { found_ = true; }

 private:
  Row read(const Input& input);
  Row expand(std::uint64_t row, bool keep, std::size_t wanted = kEveryCell);
  [[nodiscard]] std::optional<Remedy> remedy(int limit, const std::filesystem::path& output) const;
  auto in_block(std::uint64_t block, auto step);
  auto in_index(auto step);
  [[nodiscard]] TableError damaged(std::string_view part, const Error& cause) const;

  std::unique_ptr<const TableFile> file_;  ///< It stays in place when this is moved.
  Grid grid_;
  IndexReader index_;
  BlockCache blocks_;
  BlockDecoder decoder_;
  Cell cell_ = kNone;
  Answer answer_;
  bool found_ = false;
};

}  // namespace jugbase
