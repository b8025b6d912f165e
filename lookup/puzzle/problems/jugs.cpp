// UVa 571: a plan that leaves N in jug B, for coprime capacities.

#include "puzzle/catalog.hpp"
#include "puzzle/figurate.hpp"
#include "puzzle/forced_walk.hpp"

namespace jugbase::jugs {

constexpr Rules kRules{.goal = {Goal::Kind::one_vessel, 1}};

// The statement asks for jug B in one place and for either jug in another.
constexpr Notation kNotation{
    .numbers = false,
    .moves = true,
    .closing = "success",
    .move_names = {"fill A", "fill B", "empty A", "empty B", "pour A B", "pour B A"},
    .plan_goal = Goal{Goal::Kind::any_vessel}};
constexpr std::array kJudges{Judge{"uva571", 1000, Framing::until_end, kNotation},
                             Judge{"zoj1005", 1000, Framing::until_end, kNotation, {2, 64}},
                             Judge{"poj1606", 1000, Framing::until_end, kNotation}};
constexpr std::array kSamples{Input{3, 5, 4}, Input{5, 7, 3}};
constexpr std::array<std::string_view, 3> kFields{"Ca", "Cb", "N"};

constexpr std::string_view broken_rule(const Input& input) {
  const auto [a, b, target, unused] = input;
  if (a > b) return "Ca must be at most Cb; swap them, or ask pots, which takes any two jugs";
  return target > b ? "N must be at most Cb" : "";
}

// Each Cb has Cb targets and as many Ca as Euler's totient, which a sieve finds.
std::uint64_t input_count(std::uint64_t limit) {
  std::vector<std::uint64_t> totient(limit + 1);
  std::iota(totient.begin(), totient.end(), 0);
  std::uint64_t count = 0;
  for (std::uint64_t b = 1; b <= limit; ++b) {
    for (std::uint64_t multiple = 2 * b; multiple <= limit; multiple += b) {
      totient[multiple] -= totient[b];
    }
    count += b * totient[b];
  }
  return count;
}

Capacities capacities_of(std::uint64_t row) {
  const auto [b, a] = place_of<triangle>(row);
  return {a, b};
}

// Illegal capacities keep an empty row, so that the others are found by arithmetic.
constexpr std::size_t width(const Capacities& jugs) {
  return as_size(std::gcd(jugs[0], jugs[1]) == 1 ? jugs[1] : 0);
}

constexpr Layout kLayout{
    .fields = kFields,
    .ceiling = 10'000,
    .broken_rule = broken_rule,
    .rule_of_empty_rows = "Ca and Cb must be coprime; pots takes any two jugs",
    .input_count = input_count,
    .row_count = triangle,
    .row_of =
        [](const Input& input) {
          return row_at<triangle>({input[1], input[0]});
        },
    .capacities_of = capacities_of,
    .width = width,
    .indexing = Indexing::larger_jug,
};

void formula(const Capacities& jugs, std::span<Cell> row) {
  count_forced_moves({jugs[0], jugs[1]}, false, row);
}

}  // namespace jugbase::jugs

constinit const jugbase::Problem jugbase::kJugs{
    .name = "jugs",
    .rules = jugs::kRules,
    .layout = jugs::kLayout,
    .judges = jugs::kJudges,
    .samples = jugs::kSamples,
    .formula = jugs::formula,
};
