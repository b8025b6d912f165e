#pragma once

#include <vector>

#include "puzzle/problem.hpp"

namespace jugbase {

/// One visit to a cell. The codec stores what is left of the cell once `guess` and, if
/// `relative`, the cell of the stop before are subtracted, and stores it only when it differs
/// from what was left at the last stop in the same context.
struct Stop {
  static constexpr std::size_t kContexts = 9;

  std::uint16_t cell = 0;
  std::uint8_t context = 0;
  bool relative = false;
  Cell guess = 0;
};

/// An order of visits that makes a row regular. It may leave cells out, but visits none twice.
/// Any tour codes any row; a good one codes it in few bytes.
using Tour = std::span<const Stop>;

inline constexpr std::size_t kEveryCell = SIZE_MAX;

/// Works out the tours of rows that have cells. It keeps its buffer between rows; one a thread.
class TourPlanner {
 public:
  struct Plan {
    Tour tour;  ///< Valid until the next call.
    bool whole = true;
  };

  /// The tour may end early, once it has visited the cell `wanted`.
  Plan plan(const Problem& problem, const Capacities& capacities, std::size_t wanted = kEveryCell);

 private:
  std::vector<Stop> stops_;
};

}  // namespace jugbase
