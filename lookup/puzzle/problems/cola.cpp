// HDU 1495: the fewest pours that split a full bottle S in two halves, given cups N and M.

#include <fmt/format.h>

#include "puzzle/catalog.hpp"
#include "puzzle/figurate.hpp"
#include "puzzle/headline.hpp"

namespace jugbase::cola {

constexpr Rules kRules{.full = 0, .goal = {Goal::Kind::halves}};

constexpr Notation kNotation{.no_answer = "NO"};
constexpr std::array kLanguages{Allowance{2, 288, "Java"}};
constexpr std::array kJudges{
    Judge{"hdu1495", 100, Framing::until_zeros, kNotation, {1, 32}, kLanguages}};
constexpr std::array kSamples{Input{7, 4, 3}, Input{4, 1, 3}};
constexpr std::array<std::string_view, 3> kFields{"S", "N", "M"};

constexpr std::string_view broken_rule(const Input& input) {
  return input[0] - input[1] != input[2] ? "S must equal N + M" : "";
}

constexpr std::uint64_t row_count(std::uint64_t limit) { return triangle(limit - 1); }

Capacities capacities_of(std::uint64_t row) {
  const auto [layer, cup] = place_of<triangle>(row);
  return {layer + 1, cup, layer + 1 - cup};
}

constexpr Layout kLayout{
    .fields = kFields,
    .ceiling = 10'000,
    .last_capacity = [](const Capacities& sizes) { return sizes[0] - sizes[1]; },
    .broken_rule = broken_rule,
    .input_count = row_count,
    .row_count = row_count,
    .row_of =
        [](const Input& input) {
          return row_at<triangle>({input[0] - 1, input[1]});
        },
    .capacities_of = capacities_of,
    .width = [](const Capacities&) { return as_size(1); },
    .indexing = Indexing::one_cell,
};

void formula(const Capacities& capacities, std::span<Cell> row) {
  const int units = capacities[0] / std::gcd(capacities[1], capacities[2]);
  row[0] = units % 2 == 0 ? units - 1 : kNone;
}

std::string why_none(const Input& input) {
  const auto [bottle, n, m, unused] = input;
  return bottle % 2 == 1 ? fmt::format("every reachable amount is whole, and {} is odd", bottle)
                         : not_a_multiple({n, m}, fmt::format("the half, {},", bottle / 2));
}

}  // namespace jugbase::cola

constinit const jugbase::Problem jugbase::kCola{
    .name = "cola",
    .rules = cola::kRules,
    .layout = cola::kLayout,
    .judges = cola::kJudges,
    .samples = cola::kSamples,
    .formula = cola::formula,
    .why_none = cola::why_none,
};
