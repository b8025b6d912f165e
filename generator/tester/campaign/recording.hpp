#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "format/grid.hpp"
#include "solvers/solver.hpp"

namespace jugbase {

/// A program's answers, taken in any order and kept in a few bytes each, until they become a table.
/// One thread keeps them. After that, each thread may have a replay() of its own.
class Recording {
 public:
  Recording(const Problem& problem, int limit);

  void keep(const Input& input, const Answer& answer);

  /// Stands in for a solver, for as long as this object lives. An input that was not kept is
  /// `not-run`.
  [[nodiscard]] RowFiller replay() const;

 private:
  [[nodiscard]] std::vector<std::vector<Cell>> rows_of(std::uint64_t block) const;

  Grid grid_;
  /// For each block of the table, its answers as varints: the row in the block, the number of the
  /// target, the count of numbers, and each number less the one before.
  std::vector<std::string> logs_;
};

}  // namespace jugbase
