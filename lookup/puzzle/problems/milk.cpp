// USACO milk3: every amount that bucket C, full at first, can hold while bucket A is empty.
// A row has a cell for each amount from 0 to C: 0 if the amount is possible, else kNone.

#include "puzzle/catalog.hpp"
#include "puzzle/figurate.hpp"

namespace jugbase::milk {

constexpr Rules kRules{.full = 2,
                       .goal = {.kind = Goal::Kind::one_vessel, .vessel = 2, .empty = 0},
                       .question = Question::every_target};

// Under its own name, the problem has BOJ's limits and allows USACO's files.
constexpr std::array kBojLanguages{Allowance{8, 288, "Python"}, Allowance{5, 272, "Java", 512}};
constexpr std::array kJudges{
    Judge{"milk", 200, Framing::single, {}, {2, 128}, kBojLanguages, "milk3", true, true},
    Judge{"boj2251", 200, Framing::single, {}, {2, 128}, kBojLanguages, "", true, true},
    Judge{"milk3", 20, Framing::single, {}, guessed(), {}, "milk3"},
    Judge{"p1215", 20, Framing::single, {}, {1, 125}, {}, "", true}};
constexpr std::array kSamples{Input{8, 9, 10}, Input{2, 5, 10}};
constexpr std::array<std::string_view, 3> kFields{"A", "B", "C"};

// A bucket larger than all the milk acts like one of that size.
constexpr std::uint64_t row_of(const Input& input) {
  const auto [a, b, c, unused] = input;
  return row_at<pyramid>({c, (std::min(b, c) - 1) * c + std::min(a, c)});
}

Capacities capacities_of(std::uint64_t row) {
  const auto [c, position] = place_of<pyramid>(row);
  return {(position - 1) % c + 1, (position - 1) / c + 1, c};
}

constexpr std::uint64_t folded(const Input& input, int limit) {
  const auto [a, b, c, unused] = input;
  return as_size((a == c ? limit - c + 1 : 1) * (b == c ? limit - c + 1 : 1));
}

constexpr Layout kLayout{
    .fields = kFields,
    .ceiling = 1000,
    .input_count = cube,
    .row_count = pyramid,
    .row_of = row_of,
    .capacities_of = capacities_of,
    .width = [](const Capacities& buckets) { return as_size(buckets[2] + 1); },
    .first_target = 0,
    .folded = folded,
};

}  // namespace jugbase::milk

constinit const jugbase::Problem jugbase::kMilk{"milk", milk::kRules, milk::kLayout, milk::kJudges,
                                                milk::kSamples};
