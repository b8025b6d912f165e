#include "format/format_1.hpp"

#include <numeric>

namespace jugbase {
namespace {

/// Visits the multiples of `stride` modulo `modulus`. A step's context is whether it, and the
/// step before it, wrapped round. The first two steps follow no pattern.
void visit_multiples(int stride, int modulus, int first_context, std::span<Stop> stops) {
  int target = 0;
  int wraps = 0;
  for (Stop& stop : stops) {
    const int wrapped = target >= modulus - stride ? 1 : 0;
    target += wrapped != 0 ? stride - modulus : stride;
    wraps = (2 * wraps + wrapped) & 3;
    stop = {.cell = static_cast<std::uint16_t>(target - 1),
            .context = static_cast<std::uint8_t>(first_context + wraps),
            .relative = true};
  }
  for (Stop& stop : stops.first(std::min<std::size_t>(2, stops.size()))) stop = {.cell = stop.cell};
}

/// Visits the targets in the order in which the two forced walks meet them. Counts of
/// moves then rise by a few fixed steps.
TourPlan two_jug_tour(const Capacities& capacities, std::span<Stop> room, std::size_t /*wanted*/) {
  const auto [small, large] = std::minmax(capacities[0], capacities[1]);
  const auto targets = static_cast<std::size_t>(large / std::gcd(small, large));
  const std::span tour = room.first(targets);
  tour[0] = {.cell = static_cast<std::uint16_t>(large - 1)};
  visit_multiples(small, large, 1, tour.subspan(1, targets / 2));
  visit_multiples(large - small, large, 5, tour.subspan(1 + targets / 2));
  return {tour};
}

}  // namespace

PlanTour format_1_tour(const Layout& layout) {
  if (layout.indexing == Indexing::one_cell) {
    return [](const Capacities&, std::span<Stop>, std::size_t) { return TourPlan{}; };
  }
  return layout.indexing == Indexing::larger_jug ? two_jug_tour : layout.tour;
}

}  // namespace jugbase
