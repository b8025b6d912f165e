#pragma once

#include <map>

#include "cli/pictures/svg.hpp"
#include "puzzle/problem.hpp"

namespace jugbase {

/// Where two tables differ, by the capacities of the two jugs. Beyond a limit of 200, a square
/// stands for several neighbouring capacities.
class DifferenceMap {
 public:
  DifferenceMap(const Problem& problem, int limit)
      : problem_(&problem), limit_(limit), bin_((limit + kMaxSquares - 1) / kMaxSquares) {}

  /// Counts one input that differs.
  void add(const Input& input);

  [[nodiscard]] Svg picture(std::string_view title, std::span<const std::string> notes) const;

 private:
  static constexpr int kMaxSquares = 200;

  const Problem* problem_;
  int limit_;
  int bin_;
  std::map<Pair, std::uint64_t> squares_;
};

}  // namespace jugbase
