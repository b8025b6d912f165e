#pragma once

#include "solvers/solver.hpp"

// Number theory in place of a search.
namespace jugbase {

/// For two jugs and a tap, where the target is to be in either jug, or in the larger.
Solve two_jug_formula(const Problem& problem);

Solve cola_formula(const Problem& problem);

/// A 1 or a 0 for whether two jugs can together hold each total from 1 to `last`.
std::string reachable_totals(Pair jugs, int last);

}  // namespace jugbase
