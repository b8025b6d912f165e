// UVa 10603: the largest amount up to d that some jug can hold, and the least volume poured to
// get there. A row has the volume for each amount from 1 to c.

#include <utility>

#include "puzzle/catalog.hpp"
#include "puzzle/figurate.hpp"

namespace jugbase::fill {

constexpr Rules kRules{.full = 2, .cost = Cost::volume};

void read(const Input& input, Row row, Answer& answer) {
  std::size_t amount = std::min(as_size(input[3]), row.size());
  while (amount > 0 && row[amount - 1] == kNone) --amount;
  answer = {amount > 0 ? row[amount - 1] : 0, static_cast<Cell>(amount)};
}

// An amount that cannot be reached has the answer of the one below it.
void read_next(const Input& input, Row row, Answer& answer) {
  const int amount = input[3];
  const Cell volume = as_size(amount) <= row.size() ? row[as_size(amount - 1)] : kNone;
  // Both are written either way, since a branch on this could not be predicted.
  const int keeps = volume == kNone ? 1 : 0;
  answer[0] = volume + keeps * (answer[0] - volume);
  answer[1] = amount + keeps * (answer[1] - amount);
}

Finding find(const Input& input, const Costs& costs) {
  const auto [amount, volume] = *std::prev(costs.upper_bound(input[3]));
  return {{volume, amount}, {amount}};
}

constexpr std::array<std::string_view, 2> kAnswerFields{"volume", "amount"};
constexpr AnswerKind kKind{
    .fields = kAnswerFields, .read = read, .read_next = read_next, .find = find};

constexpr std::array kJudges{Judge{"uva10603", 200, Framing::counted, {}}};
constexpr std::array kSamples{Input{2, 3, 4, 2}, Input{96, 97, 199, 62}};
constexpr std::array<std::string_view, 4> kFields{"a", "b", "c", "d"};

// The two empty jugs can swap, and one larger than all the water acts like one of that size.
constexpr std::uint64_t row_of(const Input& input) {
  const int c = input[2];
  const auto [a, b] = std::minmax({std::min(input[0], c), std::min(input[1], c)});
  return row_at<tetrahedron>({c, 1}) + row_at<triangle>({b, a});
}

Capacities capacities_of(std::uint64_t row) {
  const auto [c, position] = place_of<tetrahedron>(row);
  const auto [b, a] = place_of<triangle>(as_size(position - 1));
  return {a, b, c};
}

constexpr std::uint64_t folded(const Input& input, int limit) {
  const auto ways = [&](int number) {
    return as_size(number == input[2] ? limit - number + 1 : 1);
  };
  return ways(input[0]) * ways(input[1]) * ways(input[3]) * (input[0] == input[1] ? 1 : 2);
}

constexpr int kCeiling = 1000;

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

  // A move can leave only one new amount. After a fill or an emptying it is in the third jug, and
  // after a pour it is in the jug that is neither empty nor full. These two methods return that
  // amount, or 0 for a walk that has ended.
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
    // A walk ends once one jug is empty and the other full, since another walk starts there.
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
TourPlan tour(const Capacities& capacities, std::span<Stop> room, std::size_t wanted) {
  const auto [a, b, water, unused] = capacities;
  std::array<bool, kCeiling + 1> visited;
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
  // The first two walks are already over if the jugs are equal, and the second if its jug took all
  // the water. The last two are needed only if there is too little water to fill both jugs.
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

constexpr Layout kLayout{
    .fields = kFields,
    .ceiling = kCeiling,
    .last_target = {1},
    .input_count = [](std::uint64_t limit) { return square(square(limit)); },
    .row_count = tetrahedron,
    .row_of = row_of,
    .capacities_of = capacities_of,
    .width = [](const Capacities& jugs) { return as_size(jugs[2]); },
    .folded = folded,
    .tour = tour,
};

}  // namespace jugbase::fill

constinit const jugbase::Problem jugbase::kFill{
    .name = "fill",
    .rules = fill::kRules,
    .kind = fill::kKind,
    .layout = fill::kLayout,
    .judges = fill::kJudges,
    .samples = fill::kSamples,
};
