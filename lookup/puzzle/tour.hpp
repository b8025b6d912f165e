#pragma once

#include <array>
#include <cstdint>
#include <span>

// A problem whose rows do not fit segments may declare tours: its own prediction of a row, from
// which the table then stores only the differences.
namespace jugbase {

/// One visit to a cell. The codec stores what is left of the cell once `guess` and, if
/// `relative`, the cell of the stop before are subtracted, and stores it only when it differs
/// from what was left at the last stop in the same context.
struct Stop {
  static constexpr std::size_t kContexts = 9;

  std::uint16_t cell = 0;
  std::uint8_t context = 0;
  bool relative = false;
  std::int32_t guess = 0;
};

/// An order of visits that makes a row regular. It may leave cells out, but visits none twice.
/// Any tour codes any row; a good one codes it in few bytes.
using Tour = std::span<const Stop>;

struct TourPlan {
  Tour tour;
  bool is_whole = true;
};

inline constexpr std::size_t kEveryCell = SIZE_MAX;

/// Writes the tour of a row into `room`, which holds two stops more than the largest capacity. If
/// an answer needs no other cell once it has the cell `wanted`, the tour may end there.
using PlanTour = TourPlan (*)(const std::array<int, 4>& capacities, std::span<Stop> room,
                              std::size_t wanted);

}  // namespace jugbase
