#pragma once

#include <algorithm>
#include <cmath>

#include "puzzle/layout.hpp"

// Ways to number the rows of a table. Rows come in layers, one for each largest capacity, so the
// number of rows in the first n layers is a figurate number: a square, a triangle, and so on.
namespace jugbase {

constexpr std::uint64_t square(std::uint64_t n) { return n * n; }
constexpr std::uint64_t cube(std::uint64_t n) { return n * n * n; }
constexpr std::uint64_t triangle(std::uint64_t n) { return n * (n + 1) / 2; }
constexpr std::uint64_t pyramid(std::uint64_t n) { return n * (n + 1) * (2 * n + 1) / 6; }
constexpr std::uint64_t tetrahedron(std::uint64_t n) { return n * (n + 1) * (n + 2) / 6; }

/// A row's layer, and its position within that. Both count from 1.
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

/// The inverse of row_at. Count is a square or a cubic, so a root comes within a layer or two.
template <std::uint64_t Count(std::uint64_t)>
Place place_of(std::uint64_t row) {
  constexpr std::uint64_t kFar = 1 << 20;
  constexpr bool kCubic = Count(kFar) / Count(kFar / 2) > 5;
  const float share = static_cast<float>(row) * (1 / static_cast<float>(Count(kFar)));
  auto below =
      static_cast<std::uint64_t>(kFar * (kCubic ? std::pow(share, 1.F / 3) : std::sqrt(share)));
  below -= Count(below) > row ? 1U : 0U;  // A branch here would often be mispredicted.
  while (Count(below) > row) --below;
  while (Count(below + 1) <= row) ++below;
  return {static_cast<int>(below) + 1, static_cast<int>(row - Count(below)) + 1};
}

/// Numbers all pairs of jugs; there are square(limit). The row of jugs B A comes right after that
/// of A B, so if the goal makes the two equal, the second needs no search and no bytes of its own.
constexpr std::uint64_t mirrored_row(const Input& input) {
  const int large = std::max(input[0], input[1]);
  const int small = input[0] + input[1] - large;
  return row_at<square>({large, 2 * small - static_cast<int>(input[0] <= input[1])});
}

/// How many inputs two jugs have, if the target goes up to the larger.
constexpr std::uint64_t pairs_with_targets(std::uint64_t limit) {
  return 2 * pyramid(limit) - triangle(limit);
}

/// The inverse of mirrored_row.
inline Capacities mirrored_pair(std::uint64_t row) {
  const auto [large, position] = place_of<square>(row);
  const int small = (position + 1) / 2;
  return position % 2 == 1 ? Capacities{small, large} : Capacities{large, small};
}

/// Numbers all triples of capacities in the order of inputs. In a layer, a first capacity below the
/// largest has 2 * largest - 1 triples: those that end in the largest, then those that have it
/// second.
constexpr std::uint64_t cube_row(const Input& input) {
  const auto [a, b, c, target] = input;
  const int largest = std::max({a, b, c});
  const int earlier = (a - 1) * (2 * largest - 1);
  return row_at<cube>({largest, earlier + (a == largest   ? (b - 1) * largest + c
                                           : b == largest ? largest - 1 + c
                                                          : b)});
}

/// The inverse of cube_row.
inline Capacities cube_capacities(std::uint64_t row) {
  const auto [largest, position] = place_of<cube>(row);
  const int a = std::min((position - 1) / (2 * largest - 1) + 1, largest);
  const int rest = position - (a - 1) * (2 * largest - 1);
  if (a == largest) return {a, (rest - 1) / largest + 1, (rest - 1) % largest + 1};
  return rest < largest ? Capacities{a, rest, largest} : Capacities{a, largest, rest - largest + 1};
}

}  // namespace jugbase
