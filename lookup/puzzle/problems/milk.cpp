// USACO milk3: every amount that bucket C, full at first, can hold while bucket A is empty.
// A row has a cell for each amount from 0 to C: 0 if the amount is possible, else kNone.

#include "puzzle/catalog.hpp"
#include "puzzle/figurate.hpp"

namespace jugbase::milk {

constexpr Rules kRules{.full = 2,
                       .goal = {.kind = Goal::Kind::one_vessel, .vessel = 2, .empty = 0}};

// Every amount is written, and kept only if it is possible. A branch would be mispredicted.
void read(const Input& /*input*/, Row row, Answer& answer) {
  answer.resize(row.size());
  Cell* end = answer.data();
  for (Cell amount = 0; const Cell cell : row) {
    *end = amount++;
    end += cell != kNone ? 1 : 0;
  }
  answer.resize(static_cast<std::size_t>(end - answer.data()));
}

Finding find(const Input& /*input*/, const Costs& costs) {
  Finding found;
  for (const auto& [amount, cost] : costs) {
    found.answer.push_back(amount);
    found.targets.push_back(amount);
  }
  return found;
}

constexpr std::array<std::string_view, 1> kAnswerFields{"amounts"};
constexpr AnswerKind kKind{.fields = kAnswerFields, .is_list = true, .read = read, .find = find};

constexpr std::array kBojLanguages{Allowance{8, 288, "Python"}, Allowance{5, 272, "Java", 512}};
constexpr Judge kBoj{.name = "boj2251",
                     .limit = 200,
                     .framing = Framing::single,
                     .allowance = {2, 128},
                     .other_languages = kBojLanguages,
                     .ignores_spacing = true,
                     .runs_in_root = true};
// Under its own name, the problem has BOJ's limits and allows USACO's files.
constexpr Judge kOwn = [] {
  Judge judge = kBoj;
  judge.name = "milk";
  judge.file_stem = "milk3";
  return judge;
}();
constexpr std::array kJudges{
    kOwn, kBoj,
    Judge{.name = "milk3", .limit = 20, .framing = Framing::single, .file_stem = "milk3"},
    Judge{.name = "p1215",
          .limit = 20,
          .framing = Framing::single,
          .allowance = {1, 125},
          .ignores_spacing = true}};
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

// With A empty, B holds what C lacks, and pouring through A changes that by A modulo B. Along
// those cycles the possible amounts form a few long runs.
TourPlan tour(const Capacities& buckets, std::span<Stop> room, std::size_t /*wanted*/) {
  const auto [a, b, c, unused] = buckets;
  const int cycles = std::gcd(a, b);
  const int stride = a % b;
  std::size_t count = 0;
  for (const int start : {0, c % b}) {
    int level = start;
    do {
      room[count++] = {.cell = static_cast<std::uint16_t>(c - level)};
      level += stride - (level + stride >= b ? b : 0);
    } while (level != start);
    if (c % cycles == 0 || a + b <= c) break;
  }
  room[count++] = {.cell = static_cast<std::uint16_t>(c - b), .context = 1};
  return {room.first(count)};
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
    .tour = tour,
};

}  // namespace jugbase::milk

constinit const jugbase::Problem jugbase::kMilk{
    .name = "milk",
    .rules = milk::kRules,
    .kind = milk::kKind,
    .layout = milk::kLayout,
    .judges = milk::kJudges,
    .samples = milk::kSamples,
};
