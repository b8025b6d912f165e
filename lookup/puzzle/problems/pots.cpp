// POJ 3414: the fewest moves that leave C in either of two pots, and the moves. SPOJ's POUR1 asks
// only for their number.

#include <fmt/format.h>

#include "puzzle/catalog.hpp"
#include "puzzle/figurate.hpp"
#include "puzzle/forced_walk.hpp"
#include "puzzle/headline.hpp"

namespace jugbase::pots {

constexpr Notation kNotation{
    .moves = true,
    .no_answer = "impossible",
    .move_names = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"}};
extern const Problem kPour1;
constexpr std::array kJudges{Judge{"poj3414", 100, Framing::single, kNotation, {1, 64}},
                             Judge{.name = "pour1",
                                   .limit = 40'000,
                                   .framing = Framing::counted,
                                   .notation = {.no_answer = "-1"},
                                   .allowance = {1, 1536},
                                   .ignores_spacing = true,
                                   .most_cases = 100,
                                   .separator = '\n',
                                   .wider = &kPour1}};
constexpr std::array<Input, 1> kSamples{{{3, 5, 4}}};
constexpr std::array<std::string_view, 3> kFields{"A", "B", "C"};

constexpr Layout kLayout{
    .fields = kFields,
    .ceiling = 10'000,
    .input_count = pairs_with_targets,
    .row_count = square,
    .row_of = mirrored_row,
    .capacities_of = mirrored_pair,
    .width = [](const Capacities& pots) { return as_size(std::max(pots[0], pots[1])); },
    .indexing = Indexing::larger_jug,
};

void formula(const Capacities& pots, std::span<Cell> row) {
  count_forced_moves({pots[0], pots[1]}, true, row);
}

std::string why_none(const Input& input) {
  const auto [a, b, target, unused] = input;
  return target > std::max(a, b) ? fmt::format("neither pot can hold {}", target)
                                 : not_a_multiple({a, b}, std::to_string(target));
}

// POUR1 has larger pots than any table, and its C may be above both.
constexpr Layout wider(Layout layout) {
  layout.ceiling = kJudges[1].limit;
  layout.last_target = {1};
  layout.input_count = cube;
  return layout;
}

constinit const Problem kPour1{.name = "pots",
                               .layout = wider(kLayout),
                               .judges = kJudges,
                               .samples = kSamples,
                               .formula = formula,
                               .why_none = why_none};

}  // namespace jugbase::pots

constinit const jugbase::Problem jugbase::kPots{
    .name = "pots",
    .layout = pots::kLayout,
    .judges = pots::kJudges,
    .samples = pots::kSamples,
    .formula = pots::formula,
    .why_none = pots::why_none,
};
