#pragma once

#include "format/grid.hpp"
#include "format/table_file.hpp"
#include "puzzle/case_reader.hpp"

namespace jugbase {

/// Reads counts of moves from a table's index, in constant time. Each line is copied out of the
/// mapping and then checked, so a file that changes while it is open cannot give a wrong answer.
/// Its methods throw an Error for a damaged line. Not for sharing between threads.
class IndexReader {
 public:
  static constexpr std::size_t kBatch = 64;

  /// `file` must outlive this.
  IndexReader(const TableFile& file, const Grid& grid);

  /// Reads the cells of up to kBatch cases, and returns how many it read. It stops at the first
  /// that the index does not have, that is illegal, or that has a number beyond the limit.
  std::size_t probe(std::span<const Case> cases, Cell* cells);

  /// The same for one input.
  bool probe(const Input& input, Cell& cell);

  /// A checked copy of a line, valid until the next call.
  const IndexLine& line(std::uint32_t number);

 private:
  /// In an index of up to 512 KB, as any judge's table has, each line is kept in a slot of its own
  /// once it is checked. A larger index gets a single slot: its lines seldom come up twice.
  static constexpr std::uint32_t kMaxKeptLines = 1 << 13;

  template <typename Number, std::size_t Size>
  std::size_t probe_with(const auto& cases, Cell* cells);
  void load(std::uint32_t number, std::uint32_t slot);

  const TableFile* file_;
  IndexLayout layout_;
  Indexing indexing_;
  std::uint32_t limit_;  ///< 0 if the table has no index.
  decltype(Layout::broken_rule) broken_rule_;
  std::array<FitPair, IndexEntry::kLastTag + 1> fits_{};  ///< By tag.
  std::uint32_t slot_mask_;             ///< All ones if every line has a slot, and else 0.
  std::vector<std::uint32_t> numbers_;  ///< The number of the line in each slot.
  /// A vector would clear these, which takes longer than a short batch.
  std::unique_ptr<IndexLine[]> slots_;  // NOLINT(*-avoid-c-arrays)
};

}  // namespace jugbase
