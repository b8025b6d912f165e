#pragma once

#include "solvers/solver.hpp"

namespace jugbase {

/// One search from the start for all the targets of a row, in time that is linear in the
/// capacities: breadth-first where the cost is moves, and Dijkstra's where it is volume.
RowFiller row_search(const Problem& problem);

}  // namespace jugbase
