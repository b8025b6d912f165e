#pragma once

#include "puzzle/catalog.hpp"
#include "query/block_cache.hpp"

namespace jugbase {

/// A table file joined to its problem: the one way from an input to its answer. Every failure to
/// read is a TableError. Not for sharing between threads.
class TableReader {
 public:
  explicit TableReader(TableFile file);
  explicit TableReader(const std::filesystem::path& path) : TableReader(TableFile(path)) {}

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] const Problem& problem() const { return grid_.problem(); }
  [[nodiscard]] const TableFile& file() const { return blocks_.file(); }
  [[nodiscard]] const Header& header() const { return file().header(); }
  [[nodiscard]] int limit() const { return grid_.limit(); }
  [[nodiscard]] bool recorded() const { return header().origin == Origin::recorded; }

  /// Where an answer is. The Fit is good until the reader next opens a block.
  struct Address {
    std::uint64_t row;
    const Fit* fit;  ///< Null unless the row's block is kept.
  };

  /// Also starts to fetch the Fit. Throws if the input is illegal or beyond the limit.
  [[nodiscard, gnu::always_inline]] Address locate(const Input& input) const {
    // Nearly every input is settled by these cheaper tests.
    const auto within = [&](std::size_t field, unsigned least) {
      return static_cast<unsigned>(input[field]) - least < static_cast<unsigned>(limit());
    };
    const bool usual = within(0, 1) && within(1, 1) && within(2, 1) && within(3, has_fourth_);
    if (!usual || (broken_rule_ != nullptr && !broken_rule_(input).empty())) [[unlikely]] {
      require_covered(input);
    }
    const std::uint64_t row = grid_.row_of(input);
    const Fit* const fit = blocks_.fit_of(row);
    if (fit != nullptr) {  // It may lie across two cache lines.
      __builtin_prefetch(fit);
      __builtin_prefetch(fit + 1);
    }
    return {row, fit};
  }

  /// Starts to fetch the bytes of a row that has no Fit. As a call, gcc would drop it as idle.
  [[gnu::always_inline]] void prefetch(Address address) const {
    if (const Block* const block = blocks_.kept_block_of(address.row)) {
      __builtin_prefetch(&block->content[block->starts[address.row % kRowsPerBlock]]);
    }
  }

  /// Reads the answer in constant time if it is one cell of a Fit, and returns whether it was.
  [[gnu::always_inline]] bool probe(const Input& input, Address address, Cell& cell) const {
    if (address.fit == nullptr || address.fit->empty()) return false;
    cell = address.fit->cell(static_cast<std::uint32_t>((input[2] - 1) * has_target_));
    return true;
  }

  /// The answer by any means. It is valid until the next call.
  Row answer(const Input& input) {
    const Address address = locate(input);
    return probe(input, address, cell_) ? Row(&cell_, 1) : read(input, address.row);
  }

  /// All of a row, for a pass through the table. It is valid until the next call.
  Row row(std::uint64_t number);

  /// The same, for a pass through the inputs.
  Row row_for(const Capacities& capacities);

  /// The checked, compressed bytes of a block, valid until the next call.
  std::string_view frame(std::uint64_t block);

  /// Throws unless `input` is legal and within the limit.
  void require_covered(const Input& input) const;

  /// The error for a question that needs a table of this `extent`.
  [[nodiscard]] TableError too_small(std::string_view question, int extent) const;

  /// Has a query beyond the limit advise a table in the user's folder, not one in this file.
  void mark_as_found() { found_ = true; }

 private:
  Row read(const Input& input, std::uint64_t row);
  [[nodiscard]] std::optional<Remedy> build(int limit, const std::filesystem::path& output) const;
  auto reading(std::uint64_t block, auto step);

  Grid grid_;
  BlockCache blocks_;
  // These are the problem's. A batch is a tenth quicker for not following a pointer to them.
  unsigned has_fourth_ = problem().layout.fields.size() == 4 ? 1 : 0;
  int has_target_ = problem().has_target() ? 1 : 0;
  decltype(Layout::broken_rule) broken_rule_ = problem().layout.broken_rule;
  Cell cell_ = kNone;
  Answer answer_;
  bool found_ = false;
};

}  // namespace jugbase
