#include "format/tours.hpp"

#include <numeric>
#include <utility>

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

/// For format 1. Visits the targets in the order in which the two forced walks meet them. Counts of
/// moves then rise by a few fixed steps.
void two_jug_tour(const Capacities& capacities, Tour& tour) {
  const auto [small, large] = std::minmax(capacities[0], capacities[1]);
  const auto targets = static_cast<std::size_t>(large / std::gcd(small, large));
  tour.resize(targets);
  tour[0] = {.cell = static_cast<std::uint16_t>(large - 1)};
  visit_multiples(small, large, 1, std::span(tour).subspan(1, targets / 2));
  visit_multiples(large - small, large, 5, std::span(tour).subspan(1 + targets / 2));
}

// With A empty, B holds what C lacks, and pouring through A changes that by A modulo B. Along
// those cycles the possible amounts form a few long runs.
void milk_tour(const Capacities& buckets, Tour& stops) {
  const auto [a, b, c, unused] = buckets;
  const int cycles = std::gcd(a, b);
  const int stride = a % b;
  stops.clear();
  for (const int start : {0, c % b}) {
    int level = start;
    do {
      stops.push_back({.cell = static_cast<std::uint16_t>(c - level)});
      level += stride - (level + stride >= b ? b : 0);
    } while (level != start);
    if (c % cycles == 0 || a + b <= c) break;
  }
  stops.push_back({.cell = static_cast<std::uint16_t>(c - b), .context = 1});
}

constexpr int kMostWater = 1000;

/// A forced walk that uses the third jug as its tap and drain.
struct Walk {
  int source_size;
  int receiver_size;
  int source;
  int receiver;
  int volume;
  bool from_second;
  bool going;

  /// Makes the forced move, and returns whether there was water for it.
  bool step(int water) {
    const int poured = std::min(source, receiver_size - receiver);
    if (source == 0) {
      volume += source = source_size;
    } else if (poured == 0) {
      volume += std::exchange(receiver, 0);
    } else {
      source -= poured;
      receiver += poured;
      volume += poured;
    }
    // A walk ends at a corner, where another starts.
    going = source + receiver < water && (source > 0 || receiver < receiver_size);
    return source + receiver <= water;
  }
};

// Amounts come in the order in which the forced walks meet them, a move of each in turn, and the
// guess is what that walk has poured by then. The table holds how far the cheapest way differs.
bool volume_tour(const Capacities& capacities, Tour& stops, std::size_t wanted) {
  const int a = capacities[0];
  const int b = capacities[1];
  const int water = capacities[2];
  std::array<bool, kMostWater + 1> visited{true};
  stops.clear();
  const auto visit = [&](const Walk& walk) {
    const int x = walk.from_second ? walk.receiver : walk.source;
    const int y = walk.from_second ? walk.source : walk.receiver;
    for (const int amount : {x, y, water - x - y}) {
      if (std::exchange(visited[static_cast<std::size_t>(amount)], true)) continue;
      Stop& stop = stops.emplace_back();
      stop.cell = static_cast<std::uint16_t>(amount - 1);
      stop.guess = walk.volume;
    }
  };
  const auto step = [&](Walk& walk) {
    if (walk.going && walk.step(water)) visit(walk);
  };

  // Two walks start from empty jugs, and two join them from jugs filled one after the other.
  const int both = std::min(a + b, water);
  std::array<Walk, 4> walks{{{a, b, 0, 0, 0, false, true},
                             {b, a, 0, 0, 0, true, true},
                             {a, b, both - b, b, both, false, a + b > water},
                             {b, a, both - a, a, both, true, a + b > water}}};
  visit(walks[0]);
  for (const std::size_t walk : {0U, 1U, 0U, 1U}) step(walks[walk]);
  visit(walks[2]);
  visit(walks[3]);
  while (std::ranges::any_of(walks, &Walk::going)) {
    if (wanted < as_size(water) && visited[wanted + 1]) return false;
    std::ranges::for_each(walks, step);
  }
  return true;
}

}  // namespace

bool plan_tour(const Problem& problem, const Capacities& capacities, Tour& tour,
               std::size_t wanted) {
  if (problem.rules.question == Question::nearest_below) {
    return volume_tour(capacities, tour, wanted);
  }
  tour.clear();
  if (problem.rules.question == Question::every_target) milk_tour(capacities, tour);
  if (problem.has_target()) two_jug_tour(capacities, tour);
  return true;
}

}  // namespace jugbase
