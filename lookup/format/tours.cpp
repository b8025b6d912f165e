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
Tour two_jug_tour(const Capacities& capacities, std::span<Stop> room) {
  const auto [small, large] = std::minmax(capacities[0], capacities[1]);
  const auto targets = static_cast<std::size_t>(large / std::gcd(small, large));
  const std::span tour = room.first(targets);
  tour[0] = {.cell = static_cast<std::uint16_t>(large - 1)};
  visit_multiples(small, large, 1, tour.subspan(1, targets / 2));
  visit_multiples(large - small, large, 5, tour.subspan(1 + targets / 2));
  return tour;
}

// With A empty, B holds what C lacks, and pouring through A changes that by A modulo B. Along
// those cycles the possible amounts form a few long runs.
Tour milk_tour(const Capacities& buckets, std::span<Stop> room) {
  const auto [a, b, c, unused] = buckets;
  const int cycles = std::gcd(a, b);
  const int stride = a % b;
  std::size_t count = 0;
  for (const int start : {0, c % b}) {
    int level = start;
    do {
      room[count++] = {.cell = static_cast<std::uint16_t>(c - level)};
      level += stride - (level + stride >= b ? b : 0);
    } while (level != start);
    if (c % cycles == 0 || a + b <= c) break;
  }
  room[count++] = {.cell = static_cast<std::uint16_t>(c - b), .context = 1};
  return room.first(count);
}

constexpr int kMostWater = 1000;

/// One number for each of four walks. A comparison gives -1 where it holds, and else 0.
using Four [[gnu::vector_size(16)]] = int;

/// Forced walks that use the third jug as their tap and drain. Each of them fills or empties a jug,
/// then pours, and so on in turn. So they can all move at once, with no branch to mispredict.
struct Walks {
  int water;
  Four source_size;
  Four receiver_size;
  Four source;
  Four receiver;
  Four volume;
  Four going;

  /// Each move can leave only one new amount: this one in the third jug, and a pour in the jug that
  /// is neither empty nor full. Both return it, or 0 for a walk that has ended.
  Four fill_or_empty() {
    const Four fills = source == 0;
    volume += fills ? source_size : receiver;
    source |= source_size & fills;
    receiver &= fills;
    const Four rest = water - source - receiver;
    going &= rest > 0;
    return rest & going;
  }
  Four pour() {
    const Four room = receiver_size - receiver;
    const Four poured = source < room ? source : room;
    // A walk ends at a corner, where another starts.
    going &= source != room;
    source -= poured;
    receiver += poured;
    volume += poured;
    return (source == 0 ? receiver : source) & going;
  }
  [[nodiscard]] bool any_going() const { return (going[0] | going[1] | going[2] | going[3]) != 0; }
};

// Amounts come in the order in which the forced walks meet them, a move of each in turn, and the
// guess is what that walk has poured by then. The table holds how far the cheapest way differs.
TourPlanner::Plan volume_tour(const Capacities& capacities, std::span<Stop> room,
                              std::size_t wanted) {
  const auto [a, b, water, unused] = capacities;
  std::array<bool, kMostWater + 1> visited;
  std::fill_n(visited.begin(), water + 1, false);
  visited[0] = true;  // So a walk that has ended adds no stop.
  std::size_t count = 0;
  const auto visit = [&](int amount, int volume) {
    room[count] = {.cell = static_cast<std::uint16_t>(amount - 1), .guess = volume};
    count += std::exchange(visited[as_size(amount)], true) ? 0U : 1U;
  };

  // Two walks start from empty jugs: these are their first two moves. Two more join them, from jugs
  // filled one after the other.
  const int both = std::min(a + b, water);
  visit(water, 0);
  visit(a, a);
  visit(water - a, a);
  visit(b, b);
  visit(water - b, b);
  visit(b - a, a + b);
  visit(water - both, both);
  // Equal jugs are at a corner by now, and a jug that took all the water has ended its walk. With
  // enough water for both jugs, the first two walks meet every amount.
  const int uneven = a < b ? 1 : 0;
  const int spare = b < water ? 1 : 0;
  const int scarce = a + b > water ? 1 : 0;
  Walks walks{.water = water,
              .source_size = Four{a, b, a, b},
              .receiver_size = Four{b, a, b, a},
              .source = Four{0, b - a, both - b, both - a},
              .receiver = Four{a, a, b, a},
              .volume = Four{2 * a, a + b, both, both},
              .going = -Four{uneven, uneven & spare, scarce, scarce}};
  const auto visit_each = [&](Four amounts) {
#pragma GCC unroll 4
    for (int walk = 0; walk < 4; ++walk) visit(amounts[walk], walks.volume[walk]);
  };
  while (walks.any_going()) {
    if (wanted < as_size(water) && visited[wanted + 1]) return {room.first(count), false};
    visit_each(walks.fill_or_empty());
    visit_each(walks.pour());
  }
  return {room.first(count)};
}

}  // namespace

TourPlanner::Plan TourPlanner::plan(const Problem& problem, const Capacities& capacities,
                                    std::size_t wanted) {
  // No row is wider than one more than a capacity, and a tour may write one stop past its end.
  stops_.resize(std::max(stops_.size(), as_size(std::ranges::max(capacities)) + 2));
  if (problem.rules.question == Question::nearest_below) {
    return volume_tour(capacities, stops_, wanted);
  }
  if (problem.rules.question == Question::every_target) return {milk_tour(capacities, stops_)};
  return {problem.has_target() ? two_jug_tour(capacities, stops_) : Tour()};
}

}  // namespace jugbase
