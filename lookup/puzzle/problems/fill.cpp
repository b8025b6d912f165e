// UVa 10603: the largest amount up to d that some jug can hold, and the least volume poured to
// get there. A row has the volume for each amount from 1 to c.

#include "puzzle/catalog.hpp"
#include "puzzle/figurate.hpp"

namespace jugbase::fill {

constexpr Rules kRules{.full = 2, .cost = Cost::volume, .question = Question::nearest_below};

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

constexpr Layout kLayout{
    .fields = kFields,
    .ceiling = 1000,
    .reach = {1},
    .input_count = [](std::uint64_t limit) { return square(square(limit)); },
    .row_count = tetrahedron,
    .row_of = row_of,
    .capacities_of = capacities_of,
    .width = [](const Capacities& jugs) { return as_size(jugs[2]); },
    .folded = folded,
};

}  // namespace jugbase::fill

constinit const jugbase::Problem jugbase::kFill{"fill", fill::kRules, fill::kLayout, fill::kJudges,
                                                fill::kSamples};
