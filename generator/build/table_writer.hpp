#pragma once

#include "format/grid.hpp"
#include "query/progress.hpp"
#include "solvers/solver.hpp"
#include "support/atomic_file.hpp"

namespace jugbase {

/// What a table is to hold.
struct Recipe {
  const Problem& problem;
  int limit;
  std::function<RowFiller(const Problem&)> make_solver;  ///< Called once by each thread.
  std::string solver;
  std::string solver_version;
  Origin origin = Origin::solver;

  [[nodiscard]] Grid grid() const { return {problem, limit, origin}; }
};

/// Solves every row, streams the blocks to `file` and commits it. The bytes do not depend on
/// `threads`. Memory holds a few blocks for each thread, the directory and the index.
Header write_table(const Recipe& recipe, AtomicFile& file, int threads,
                   const Progress& progress = {});

}  // namespace jugbase
