#include "query/fit_cache.hpp"

#include <rapidcheck.h>

#include <random>

#include "support.hpp"

namespace jugbase {
namespace {

const std::array kWithCounts{&kPots, &kCola, &kJugs, &kTotal};

/// A cache that is shown some blocks of a table, which need not exist as a whole.
class Shown {
 public:
  Shown(const Problem& problem, int limit) : grid_(problem, limit, Origin::solver) {}

  /// The right rows, as `spoil` leaves them.
  void show(std::uint64_t number,
            const std::function<void(const Capacities&, std::span<Cell>)>& spoil = {}) {
    BlockEncoder encoder(grid_);
    const std::uint64_t end = std::min((number + 1) * kRowsPerBlock, grid_.rows());
    for (std::uint64_t row = number * kRowsPerBlock; row < end; ++row) {
      const Capacities capacities = grid_.capacities_of(row);
      std::vector<Cell>& cells = rows_[capacities] = std::vector<Cell>(grid_.width(capacities));
      if (!cells.empty()) solve_(capacities, cells);
      if (!cells.empty() && spoil) spoil(capacities, cells);
      encoder.add(capacities, cells);
    }
    Block block;
    BlockDecoder(grid_).open(encoder.finish(), number, block);
    EXPECT_TRUE(cache_.add(block));
    EXPECT_FALSE(cache_.add(block));
  }

  /// Checks the cells of every row shown, and returns the rows that the cache does not have.
  [[nodiscard]] std::vector<Capacities> missing_rows() const {
    std::vector<Capacities> missing;
    for (const auto& [capacities, row] : rows_) {
      if (!row.empty() && !has(capacities, row)) missing.push_back(capacities);
    }
    return missing;
  }

  [[nodiscard]] std::uint64_t blocks() const { return block_count(grid_.rows()); }
  [[nodiscard]] const FitCache& cache() const { return cache_; }

 private:
  /// It tries a batch of targets from 1 to the limit, both together and one by one.
  [[nodiscard]] bool has(Input input, Row row) const {
    const Problem& problem = grid_.problem();
    const int last = &problem == &kJugs ? input[1] : grid_.limit();
    std::vector<Case> cases;
    std::vector<Cell> expected;
    for (int step = 0; step < 64; ++step) {
      if (problem.has_target()) input[2] = 1 + (last - 1) * step / 63;
      cases.push_back({input, 0});
      expected.push_back(problem.cell(input, row));
    }
    std::vector<Cell> together(cases.size());
    if (cache_.probe(cases, together.data()) == 0) return false;
    std::vector<Cell> alone;
    for (const Case& next : cases) cache_.probe(next.input, alone.emplace_back());
    EXPECT_EQ(together, expected) << problem.name << ' ' << problem.text(input);
    EXPECT_EQ(alone, expected) << problem.name << ' ' << problem.text(input);
    return true;
  }

  Grid grid_;
  Solve solve_ = solvers_for(grid_.problem()).front().make(grid_.problem());
  FitCache cache_{grid_, BlockCache::kFitBytes};
  std::map<Capacities, std::vector<Cell>> rows_;
};

// This is what makes a query take constant time.
TEST(FitCache, HasEveryRowOfARightTableWhateverTheOrderOfItsBlocks) {
  std::mt19937 engine(3414);
  for (const Problem* problem : kWithCounts) {
    for (const int limit : {2, 7, 64}) {
      Shown table(*problem, limit);
      std::vector<std::uint64_t> numbers(table.blocks());
      std::iota(numbers.begin(), numbers.end(), 0);
      std::ranges::shuffle(numbers, engine);
      for (const std::uint64_t number : numbers) table.show(number);
      // This row happens to repeat that of 1 3, so it is read from its block.
      const std::vector<Capacities> expected(problem == &kJugs && limit > 2 ? 1 : 0, {2, 3});
      EXPECT_EQ(table.missing_rows(), expected) << problem->name << ' ' << limit;
    }
  }
}

// A batch divides floats up to limit 2896, and whole numbers above it.
TEST(FitCache, IsExactInTheWidestRows) {
  for (const Problem* problem : {&kPots, &kJugs, &kTotal}) {
    for (const int limit : {2896, problem->layout.ceiling}) {
      Shown table(*problem, limit);
      table.show(table.blocks() - 2);
      // Only the first and the last row can have a mirror in another block.
      EXPECT_LE(table.missing_rows().size(), 2) << problem->name << ' ' << limit;
    }
  }
}

// The rows of 20 28 and 28 20 are in different blocks.
TEST(FitCache, LeavesOutBothRowsOfAMirrorThatDiffers) {
  for (const Capacities spoilt : {Capacities{3, 5}, {5, 3}, {20, 28}, {28, 20}}) {
    Shown table(kPots, 28);
    for (const std::uint64_t number : {3U, 0U, 1U, 2U}) {
      table.show(number, [&](const Capacities& capacities, std::span<Cell> row) {
        if (capacities == spoilt) std::ranges::fill(row, 7);
      });
    }
    EXPECT_THAT(table.missing_rows(),
                testing::UnorderedElementsAre(spoilt, Capacities{spoilt[1], spoilt[0]}));
  }
}

// Rows that repeat their neighbour, that have many segments, and more Fits than there are tags.
TEST(FitCache, NeverMisreadsAFaultyRow) {
  EXPECT_TRUE(rc::check([] {
    Shown table(**rc::gen::elementOf(kWithCounts), *rc::gen::inRange(2, 12));
    const int kinds = *rc::gen::inRange(1, 40);
    std::mt19937 engine(*rc::gen::arbitrary<unsigned>());
    table.show(0, [&](const Capacities& /*capacities*/, std::span<Cell> row) {
      const Cell value = std::uniform_int_distribution(-2, kinds)(engine);
      const auto way = engine() % 4;
      if (way == 0) std::ranges::fill(row, value);
      if (way == 1) row[engine() % row.size()] = value;
      if (way == 2) std::iota(row.begin(), row.end(), 0);
    });
    std::ignore = table.missing_rows();
    RC_ASSERT(!testing::Test::HasFailure());
  }));
}

TEST(FitCache, StopsAtACaseThatIsIllegalOrBeyondTheLimit) {
  const std::multimap<const Problem*, Input> refused{
      {&kPots, {0, 5, 4}},  {&kPots, {3, -5, 4}},  {&kPots, {3, 5, 0}},
      {&kPots, {3, 11, 4}}, {&kTotal, {3, 5, 11}}, {&kPots, {INT32_MIN, INT32_MAX, 1}},
      {&kJugs, {5, 3, 2}},  {&kJugs, {3, 5, 6}},   {&kJugs, {4, 6, 2}},
      {&kCola, {7, 4, 2}},  {&kCola, {4, 7, 3}},   {&kCola, {4, 4, 0}}};
  for (const auto& [problem, input] : refused) {
    Shown table(*problem, 10);
    table.show(0);
    const std::array cases{Case{problem->samples[0], 1}, Case{input, 2},
                           Case{problem->samples[0], 3}};
    std::array<Cell, 3> cells{};
    EXPECT_EQ(table.cache().probe(cases, cells.data()), 1) << problem->text(input);
  }
}

TEST(FitCache, RefusesAMalformedRowEveryTime) {
  FitCache cache({kPots, 1, Origin::solver}, BlockCache::kFitBytes);
  const Block unknown_shape{.rows = 1, .content = std::string("\x03\x07\x00\x02", 4)};
  EXPECT_THROW(cache.add(unknown_shape), Error);
  EXPECT_THROW(cache.add(unknown_shape), Error);
}

TEST(FitCache, KeepsWithinItsBudgetAtAnyLimit) {
  for (const Problem* problem : kWithCounts) {
    EXPECT_LE(Shown(*problem, problem->layout.ceiling).cache().bytes(), 70'000'000);
  }
}

}  // namespace
}  // namespace jugbase
