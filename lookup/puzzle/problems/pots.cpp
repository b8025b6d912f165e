// POJ 3414: the fewest moves that leave C in either of two pots, and the moves. SPOJ's POUR1 asks
// only for their number.

#include "puzzle/catalog.hpp"
#include "puzzle/figurate.hpp"

namespace jugbase::pots {

constexpr Notation kNotation{
    .moves = true,
    .no_answer = "impossible",
    .move_names = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"}};
extern const Problem kPour1;
constexpr std::array kJudges{
    Judge{"poj3414", 100, Framing::single, kNotation, {1, 64}},
    Judge{.name = "pour1",
          .limit = 40'000,
          .framing = Framing::counted,
          .notation = {.no_answer = "-1", .move_names = kNotation.move_names},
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
    .input_count = [](std::uint64_t limit) { return 2 * pyramid(limit) - triangle(limit); },
    .row_count = square,
    .row_of = mirrored_row,
    .capacities_of = mirrored_pair,
    .width = [](const Capacities& pots) { return as_size(std::max(pots[0], pots[1])); },
    .indexing = Indexing::larger_jug,
};

// There, C may be above both pots.
constexpr Layout wider(Layout layout) {
  layout.ceiling = kJudges[1].limit;
  layout.reach = {1};
  layout.input_count = cube;
  return layout;
}

constinit const Problem kPour1{"pots", Rules{}, wider(kLayout), kJudges, kSamples};

}  // namespace jugbase::pots

constinit const jugbase::Problem jugbase::kPots{"pots", Rules{}, pots::kLayout, pots::kJudges,
                                                pots::kSamples};
