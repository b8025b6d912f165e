#pragma once

#include "puzzle/layout.hpp"

namespace jugbase {

/// Format 1 had no segments, and coded every row along a tour. This is null for a layout that it
/// could not hold.
PlanTour format_1_tour(const Layout& layout);

}  // namespace jugbase
