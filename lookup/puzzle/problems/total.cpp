// LeetCode 365: can two jugs together hold the target? A row has the fewest moves to each total.

#include <fmt/format.h>

#include "puzzle/catalog.hpp"
#include "puzzle/figurate.hpp"
#include "puzzle/headline.hpp"

namespace jugbase::total {

constexpr Rules kRules{.goal = {Goal::Kind::total}};
constexpr AnswerKind kKind{.is_yes_or_no = true};

// By Bezout's identity. A test holds it equal to the search on every input of the judge.
std::string right_answers(Pair jugs, int last) {
  const std::size_t unit = as_size(std::gcd(jugs[0], jugs[1]));
  const std::size_t end = as_size(std::min(jugs[0] + jugs[1], last));
  std::string truths(as_size(last), '0');
  for (std::size_t total = unit; total <= end; total += unit) truths[total - 1] = '1';
  return truths;
}

std::string why_none(const Input& input) {
  const auto [x, y, target, unused] = input;
  return target - x > y ? fmt::format("the two jugs hold only {}", x + y)
                        : not_a_multiple({x, y}, std::to_string(target));
}

constexpr Notation kNotation{.numbers = false, .closing = "true", .no_answer = "false"};
constexpr std::array kJudges{Judge{.name = "leetcode365",
                                   .limit = 1000,
                                   .framing = Framing::until_end,
                                   .notation = kNotation,
                                   .allowance = guessed(3, 512),
                                   .ignores_spacing = true,
                                   .function = {"canMeasureWater", right_answers}}};
constexpr std::array kSamples{Input{3, 5, 4}, Input{2, 6, 5}, Input{1, 2, 3}};
constexpr std::array<std::string_view, 3> kFields{"x", "y", "target"};

constexpr Layout kLayout{
    .fields = kFields,
    .ceiling = 10'000,
    .last_target = {1},
    .input_count = cube,
    .row_count = square,
    .row_of = mirrored_row,
    .capacities_of = mirrored_pair,
    .width = [](const Capacities& jugs) { return as_size(jugs[0] + jugs[1]); },
    .indexing = Indexing::both_jugs,
};

}  // namespace jugbase::total

constinit const jugbase::Problem jugbase::kTotal{
    .name = "total",
    .rules = total::kRules,
    .kind = total::kKind,
    .layout = total::kLayout,
    .judges = total::kJudges,
    .samples = total::kSamples,
    .why_none = total::why_none,
};
