// LeetCode 365: can two jugs together hold the target? A row has the fewest moves to each total.

#include "puzzle/catalog.hpp"
#include "puzzle/figurate.hpp"

namespace jugbase::total {

constexpr Rules kRules{.goal = {Goal::Kind::total}, .question = Question::reachable};
constexpr Notation kNotation{
    .numbers = false,
    .closing = "true",
    .no_answer = "false",
    .move_names = {"fill x", "fill y", "empty x", "empty y", "pour x y", "pour y x"}};
constexpr std::array kJudges{Judge{.name = "leetcode365",
                                   .limit = 1000,
                                   .framing = Framing::until_end,
                                   .notation = kNotation,
                                   .allowance = guessed(3, 512),
                                   .ignores_spacing = true,
                                   .function = "canMeasureWater"}};
constexpr std::array kSamples{Input{3, 5, 4}, Input{2, 6, 5}, Input{1, 2, 3}};
constexpr std::array<std::string_view, 3> kFields{"x", "y", "target"};

constexpr Layout kLayout{
    .fields = kFields,
    .ceiling = 10'000,
    .reach = {1},
    .input_count = cube,
    .row_count = square,
    .row_of = mirrored_row,
    .capacities_of = mirrored_pair,
    .width = [](const Capacities& jugs) { return as_size(jugs[0] + jugs[1]); },
    .indexing = Indexing::both_jugs,
};

}  // namespace jugbase::total

constinit const jugbase::Problem jugbase::kTotal{"total", total::kRules, total::kLayout,
                                                 total::kJudges, total::kSamples};
