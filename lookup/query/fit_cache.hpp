#pragma once

#include <unordered_map>

#include "format/block.hpp"
#include "format/fit.hpp"
#include "puzzle/case_parser.hpp"
#include "query/pair_store.hpp"

namespace jugbase {

/// Gives counts of moves in constant time, from the blocks that it has been shown. It numbers the
/// few Fits that a table has, and keeps for each pair of capacities the number, or *tag*, of its
/// row's Fit.
class FitCache {
 public:
  static constexpr std::size_t kBatch = 64;

  FitCache(const Grid& grid, std::size_t budget_bytes);

  [[nodiscard]] std::size_t bytes() const { return pairs_.bytes(); }

  /// Takes those rows of a block that have a Fit. Returns false if it has seen the block before, or
  /// has no room for it. Throws if a row is malformed.
  bool add(const Block& block);

  /// Reads the cells of up to kBatch cases, and returns how many it read. It stops at the first
  /// whose row it does not have, or that is illegal or has a number beyond the limit.
  std::size_t probe(std::span<const Case> cases, Cell* cells) const;

  /// The same for one input.
  bool probe(const Input& input, Cell& cell) const;

 private:
  struct FitHash {
    std::size_t operator()(const Fit& fit) const;
  };

  template <typename Number, std::size_t Size>
  std::size_t probe_in_steps(const auto& cases, Cell* cells) const;
  std::uint32_t tag_for(std::string_view bytes, const Capacities& capacities);
  void set_tag(const Capacities& capacities, std::uint32_t tag);
  bool agrees_across(std::uint64_t block, std::uint32_t tag);

  Grid grid_;
  // These are the problem's. A probe is quicker for not following a pointer to them.
  decltype(Layout::broken_rule) broken_rule_ = grid_.problem().layout.broken_rule;
  int has_target_ = grid_.problem().has_target() ? 1 : 0;
  /// 1 if a row is as wide as both jugs together, and not only the larger.
  int spans_both_ = grid_.problem().rules.goal.kind == Goal::Kind::total ? 1 : 0;

  PairStore pairs_;
  std::vector<Fit> fits_{1};  ///< By tag, from 1.
  std::unordered_map<Fit, std::uint32_t, FitHash> tags_;
  std::uint32_t latest_tag_ = 0;
  std::vector<bool> seen_;  ///< By block.
  /// By block: the tag of a row that waits for its mirror across the block's start.
  std::unordered_map<std::uint64_t, std::uint32_t> tags_across_;
};

}  // namespace jugbase
