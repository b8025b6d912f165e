#pragma once

#include <algorithm>

#include "puzzle/layout.hpp"

// Rows lie in layers, one for each largest capacity. These numbers count them.
namespace jugbase {

constexpr std::uint64_t square(std::uint64_t n) { return n * n; }
constexpr std::uint64_t cube(std::uint64_t n) { return n * n * n; }
constexpr std::uint64_t triangle(std::uint64_t n) { return n * (n + 1) / 2; }
constexpr std::uint64_t pyramid(std::uint64_t n) { return n * (n + 1) * (2 * n + 1) / 6; }
constexpr std::uint64_t tetrahedron(std::uint64_t n) { return n * (n + 1) * (n + 2) / 6; }

/// Both count from 1.
struct Place {
  int layer;
  int position;
};

/// The row at `place`, where the first n layers hold Count(n) rows.
template <std::uint64_t Count(std::uint64_t)>
constexpr std::uint64_t row_at(Place place) {
  return Count(static_cast<std::uint64_t>(place.layer - 1)) +
         static_cast<std::uint64_t>(place.position - 1);
}

/// The inverse of row_at, for layers up to 2^14.
template <std::uint64_t Count(std::uint64_t)>
constexpr Place place_of(std::uint64_t row) {
  std::uint64_t below = 0;
  for (std::uint64_t step = 1 << 13; step > 0; step /= 2) {
    if (Count(below + step) <= row) below += step;
  }
  return {static_cast<int>(below) + 1, static_cast<int>(row - Count(below)) + 1};
}

/// Numbers all pairs of jugs. B A comes right after A B, so that the two share a search and bytes.
constexpr std::uint64_t mirrored_row(const Input& input) {
  const auto [small, large] = std::minmax(input[0], input[1]);
  return row_at<square>({large, 2 * small - (input[0] > input[1] ? 0 : 1)});
}

constexpr Capacities mirrored_pair(std::uint64_t row) {
  const auto [large, position] = place_of<square>(row);
  const int small = (position + 1) / 2;
  return position % 2 == 1 ? Capacities{small, large} : Capacities{large, small};
}

}  // namespace jugbase
