#pragma once

#include "format/block.hpp"
#include "format/index.hpp"

namespace jugbase {

/// Derives a table's index from its blocks. The writer stores the result, and `verify` compares it
/// with what is stored. For a table that has no index, the result is empty.
class IndexBuilder {
 public:
  explicit IndexBuilder(const Grid& grid);

  /// Takes every block in turn. Throws an Error if a row is malformed.
  void add(const Block& block);

  /// The lines, with their checksums. `header` must be complete.
  std::span<const IndexLine> finish(const Header& header);

 private:
  void add_row(const Capacities& capacities, std::string_view bytes);
  void write_entries();
  [[nodiscard]] IndexEntry entry_for(std::uint32_t small);
  [[nodiscard]] std::uint32_t tag_for(const FitPair& fits);

  Grid grid_;
  IndexLayout layout_;
  std::vector<IndexLine> lines_;
  std::vector<FitPair> tagged_;

  // The rows of one large capacity are gathered, and then their entries are written.
  std::uint32_t large_ = 0;
  std::uint32_t last_small_ = 0;
  std::vector<std::string> rows_;  ///< By small capacity: the coded row, if it can be indexed.
  std::string last_coded_;
};

}  // namespace jugbase
