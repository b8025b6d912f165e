#pragma once

#include <map>

#include "format/block.hpp"
#include "format/fit.hpp"
#include "puzzle/case_parser.hpp"
#include "query/pair_store.hpp"

namespace jugbase {

/// Gives counts of moves in constant time, from the blocks that it has been shown. It numbers the
/// few Fits that a table has, and tags each pair of capacities with that of its row.
class FitCache {
 public:
  static constexpr std::size_t kBatch = 64;

  FitCache(const Grid& grid, std::size_t budget_bytes);

  [[nodiscard]] std::size_t bytes() const { return pairs_.bytes(); }

  /// Takes those rows of a block that have a Fit. Returns false if it has seen the block before, or
  /// has no room for it. Throws if a row is malformed.
  bool add(const Block& block);

  /// Reads the cells of at most kBatch cases, and returns how many it read. It stops at the first
  /// whose row it does not have, or that is illegal or has a number beyond the limit.
  std::size_t probe(std::span<const Case> cases, Cell* cells) const;

  /// The same for one input.
  bool probe(const Input& input, Cell& cell) const;

 private:
  template <typename Number, std::size_t Size>
  std::size_t probe_in_steps(const auto& inputs, Cell* cells) const;
  std::uint32_t tag_for(std::string_view bytes, const Capacities& capacities);
  bool agrees_with_mirror(std::uint64_t row, const Capacities& capacities, std::uint32_t tag);

  Grid grid_;
  // These are the problem's. A probe is quicker for not following a pointer to them.
  decltype(Layout::broken_rule) broken_rule_ = grid_.problem().layout.broken_rule;
  int has_target_ = grid_.problem().has_target() ? 1 : 0;
  int spans_both_ = grid_.problem().rules.goal.kind == Goal::Kind::total ? 1 : 0;

  PairStore pairs_;
  std::vector<Fit> fits_{1};  ///< By tag, from 1.
  std::map<Fit, std::uint32_t> tags_;
  std::uint32_t latest_tag_ = 0;
  std::vector<bool> seen_;  ///< By block.
  /// One more than the tag of a row that waits for its mirror, or 0. Pairs that lie across the
  /// start of a block wait at its number, and all others at 0.
  std::vector<std::uint8_t> waiting_;
};

}  // namespace jugbase
