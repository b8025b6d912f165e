// USACO Milk Pails: how near to M the total in two pails can come in at most K moves. A row has
// the fewest moves to each total.

#include "puzzle/catalog.hpp"
#include "puzzle/figurate.hpp"

namespace jugbase::pails {

constexpr Rules kRules{.goal = {Goal::Kind::total}};

/// The least distance from M to a total within K moves, given that it is `at_least` this. The total
/// 0 takes no move and has no cell, so the distance is at most M.
Cell least_distance(const Input& input, Row row, int at_least) {
  const int goal = input[3];
  // As an unsigned number, kNone is above any K.
  const auto in_reach = [&](int total) {
    return as_size(total) <= row.size() && as_size(row[as_size(total - 1)]) <= as_size(input[2]);
  };
  int distance = at_least;
  while (distance < goal && !in_reach(goal - distance) && !in_reach(goal + distance)) ++distance;
  return distance;
}

void read(const Input& input, Row row, Answer& answer) {
  const int beyond_both_pails = input[3] - static_cast<int>(row.size());
  answer.assign(1, least_distance(input, row, std::max(beyond_both_pails, 0)));
}

// From one M to the next, the distance falls by at most 1.
void read_next(const Input& input, Row row, Answer& answer) {
  answer[0] = least_distance(input, row, std::max(answer[0] - 1, 0));
}

Finding find(const Input& input, const Costs& costs) {
  const auto distance = [&](const auto& entry) { return std::abs(entry.first - input[3]); };
  const auto nearest = *std::ranges::min_element(costs, {}, distance);
  return {{distance(nearest)}, {nearest.first}};
}

constexpr std::array<std::string_view, 1> kAnswerFields{"distance"};
constexpr AnswerKind kKind{.fields = kAnswerFields,
                           .read = read,
                           .read_next = read_next,
                           .find = find,
                           .most_cost = [](const Input& input) { return input[2]; }};

constexpr std::array kLanguages{Allowance{4, 256, "Python"}, Allowance{4, 256, "Java"}};
constexpr std::array kJudges{
    Judge{"usaco620", 100, Framing::single, {}, {2, 256}, kLanguages, "pails"}};
constexpr std::array<Input, 1> kSamples{{{14, 50, 2, 32}}};
constexpr std::array<std::string_view, 4> kFields{"X", "Y", "K", "M"};

constexpr Layout kLayout{
    .fields = kFields,
    .ceiling = 1000,
    .last_target = {1, 2},
    .input_count = [](std::uint64_t limit) { return 2 * square(square(limit)); },
    .row_count = square,
    .row_of = mirrored_row,
    .capacities_of = mirrored_pair,
    .width = [](const Capacities& pails) { return as_size(pails[0] + pails[1]); },
};

}  // namespace jugbase::pails

constinit const jugbase::Problem jugbase::kPails{
    .name = "pails",
    .rules = pails::kRules,
    .kind = pails::kKind,
    .layout = pails::kLayout,
    .judges = pails::kJudges,
    .samples = pails::kSamples,
};
