#pragma once

#include <functional>

#include "puzzle/problem.hpp"

namespace jugbase {

/// Fills every cell of a row that is not empty. It may keep buffers between rows: one a thread.
using Solve = std::function<void(const Capacities&, std::span<Cell> row)>;

struct Solver {
  std::string_view name;
  Solve (*make)(const Problem&);
};

/// The problem's solvers, its default first.
std::vector<Solver> solvers_for(const Problem& problem);

/// This release, and the git revision that it was built from if there is one.
std::string_view solver_version();

}  // namespace jugbase
