// USACO Milk Pails: how near to M the total in two pails can come in at most K moves. A row has
// the fewest moves to each total.

#include "puzzle/catalog.hpp"
#include "puzzle/figurate.hpp"

namespace jugbase::pails {

constexpr Rules kRules{.goal = {Goal::Kind::total}, .question = Question::least_distance};
constexpr std::array kLanguages{Allowance{4, 256, "Python"}, Allowance{4, 256, "Java"}};
constexpr std::array kJudges{
    Judge{"usaco620", 100, Framing::single, {}, {2, 256}, kLanguages, "pails"}};
constexpr std::array<Input, 1> kSamples{{{14, 50, 2, 32}}};
constexpr std::array<std::string_view, 4> kFields{"X", "Y", "K", "M"};

constexpr Layout kLayout{
    .fields = kFields,
    .ceiling = 1000,
    .reach = {1, 2},
    .input_count = [](std::uint64_t limit) { return 2 * square(square(limit)); },
    .row_count = square,
    .row_of = mirrored_row,
    .capacities_of = mirrored_pair,
    .width = [](const Capacities& pails) { return as_size(pails[0] + pails[1]); },
};

}  // namespace jugbase::pails

constinit const jugbase::Problem jugbase::kPails{"pails", pails::kRules, pails::kLayout,
                                                 pails::kJudges, pails::kSamples};
