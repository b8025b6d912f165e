#include <rapidcheck.h>

#include <random>

#include "format/index_builder.hpp"
#include "query/verify.hpp"
#include "support.hpp"
#include "support/files.hpp"

namespace jugbase {
namespace {

const std::array kIndexed{&kPots, &kCola, &kJugs, &kTotal};

/// A table with an index and no blocks, so that every answer must come from the index.
class IndexAlone {
 public:
  using Spoil = std::function<void(const Capacities&, std::span<Cell>)>;

  /// It has the right rows, as `spoil` leaves them. With a `step`, it has only a sample of the rows
  /// of the largest capacity.
  IndexAlone(const Problem& problem, int limit, const Spoil& spoil = {}, std::uint32_t step = 1)
      : grid_(problem, limit, Origin::solver) {
    const RowFiller solve = solvers_for(problem).front().make(problem);
    const std::uint64_t first = step > 1 ? problem.layout.row_count(as_size(limit - 1)) : 0;
    IndexBuilder index(grid_);
    BlockEncoder encoder(grid_);
    Block block;
    for (std::uint64_t row = first - first % kRowsPerBlock; row < grid_.rows(); ++row) {
      const Capacities capacities = grid_.capacities_of(row);
      const auto [small, large] = small_and_large(capacities);
      std::vector<Cell> cells;
      if (row >= first && std::min(small, large - small) % step == 0) {
        cells.resize(grid_.width(capacities));
      }
      if (!cells.empty()) solve(capacities, cells);
      if (!cells.empty() && spoil) spoil(capacities, cells);
      if (!cells.empty()) rows_[capacities] = cells;
      encoder.add(capacities, cells);
      if ((row + 1) % kRowsPerBlock != 0 && row + 1 != grid_.rows()) continue;
      FrameOpener(grid_).open(encoder.finish(), row / kRowsPerBlock, block);
      index.add(block);
    }
    save(index);
  }

  /// Checks the cells of every row, and returns the rows that the index does not have.
  std::vector<Capacities> missing_rows() {
    std::vector<Capacities> missing;
    for (const auto& [capacities, row] : rows_) {
      if (!has(capacities, row)) missing.push_back(capacities);
    }
    return missing;
  }

  TableReader& table() { return *table_; }

 private:
  void save(IndexBuilder& index) {
    Header header{.problem = Name<16>(grid_.problem().name),
                  .limit = as_size(grid_.limit()),
                  .rows = grid_.rows(),
                  .file_size = grid_.directory_offset(grid_.blocks())};
    header.checksum = header_checksum(header);
    const std::filesystem::path path = folder_.path() / "table";
    write_file(path,
               std::string(bytes_of(std::span(&header, 1))).append(bytes_of(index.finish(header))));
    resize_file(path, header.file_size);
    table_ = std::make_unique<TableReader>(path);
  }

  /// It tries a batch of targets from 1 to the limit, both together and one by one.
  bool has(Input input, Row row) {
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
    if (table_->probe(cases, together.data()) == 0) return false;
    std::vector<Cell> alone;
    alone.reserve(cases.size());
    for (const Case& next : cases) alone.push_back(table_->answer(next.input)[0]);
    EXPECT_EQ(together, expected) << problem.name << ' ' << problem.text(input);
    EXPECT_EQ(alone, expected) << problem.name << ' ' << problem.text(input);
    return true;
  }

  Grid grid_;
  std::map<Capacities, std::vector<Cell>> rows_;
  ScratchFolder folder_;
  std::unique_ptr<TableReader> table_;
};

// This is what makes a query take constant time.
TEST(Index, HasEveryRowOfARightTable) {
  for (const Problem* problem : kIndexed) {
    for (const int limit : {2, 7, 64}) {
      // The row of 2 3 happens to repeat that of 1 3, so their entry leaves them to their block.
      std::vector<Capacities> expected;
      if (problem == &kJugs && limit > 2) expected = {{1, 3}, {2, 3}};
      EXPECT_EQ(IndexAlone(*problem, limit).missing_rows(), expected) << problem->name << limit;
    }
  }
}

// A batch divides floats up to limit 2896, and whole numbers above it.
TEST(Index, IsExactInTheWidestRows) {
  for (const Problem* problem : kIndexed) {
    for (const int limit : {2896, problem->layout.ceiling}) {
      EXPECT_THAT(IndexAlone(*problem, limit, {}, 37).missing_rows(), testing::IsEmpty());
    }
  }
}

// The rows of 20 28 and 28 20 are in different blocks.
TEST(Index, LeavesOutTheRowsOfAnEntryIfAMirrorDiffers) {
  for (const Capacities spoilt : {Capacities{3, 5}, {5, 3}, {20, 28}, {28, 20}}) {
    IndexAlone table(kPots, 28, [&](const Capacities& capacities, std::span<Cell> row) {
      if (capacities == spoilt) std::ranges::fill(row, 7);
    });
    const auto [s, l] = std::minmax(spoilt[0], spoilt[1]);
    EXPECT_THAT(table.missing_rows(),
                testing::UnorderedElementsAre(Capacities{s, l}, Capacities{l, s},
                                              Capacities{l - s, l}, Capacities{l, l - s}));
  }
}

// Rows that repeat their neighbour, that have many segments, and more Fits than there are tags.
TEST(Index, NeverMisreadsAFaultyRow) {
  EXPECT_TRUE(rc::check([] {
    const int kinds = *rc::gen::inRange(1, 40);
    const auto seed = *rc::gen::arbitrary<unsigned>();
    const bool mirrors_agree = *rc::gen::arbitrary<bool>();
    const auto spoil = [&](const Capacities& capacities, std::span<Cell> row) {
      const auto [small, large] = small_and_large(capacities);
      std::mt19937 engine(
          seed + 1000 * large +
          (mirrors_agree ? small : static_cast<unsigned>(capacities[1] + 7) * small));
      const Cell value = std::uniform_int_distribution(-2, kinds)(engine);
      const auto way = engine() % 4;
      if (way == 0) std::ranges::fill(row, value);
      if (way == 1) row[engine() % row.size()] = value;
      if (way == 2) std::iota(row.begin(), row.end(), 0);
    };
    IndexAlone(**rc::gen::elementOf(kIndexed), *rc::gen::inRange(2, 14), spoil).missing_rows();
    RC_ASSERT(!testing::Test::HasFailure());
  }));
}

TEST(Index, StopsAtACaseThatIsIllegalOrBeyondTheLimit) {
  const std::multimap<const Problem*, Input> refused{
      {&kPots, {0, 5, 4}},  {&kPots, {3, -5, 4}},  {&kPots, {3, 5, 0}},
      {&kPots, {3, 11, 4}}, {&kTotal, {3, 5, 11}}, {&kPots, {INT32_MIN, INT32_MAX, 1}},
      {&kJugs, {5, 3, 2}},  {&kJugs, {3, 5, 6}},   {&kJugs, {4, 6, 2}},
      {&kCola, {7, 4, 2}},  {&kCola, {4, 7, 3}},   {&kCola, {4, 4, 0}}};
  for (const auto& [problem, input] : refused) {
    const std::array cases{Case{problem->samples[0], 1}, Case{input, 2},
                           Case{problem->samples[0], 3}};
    std::array<Cell, 3> cells{};
    EXPECT_EQ(IndexAlone(*problem, 10).table().probe(cases, cells.data()), 1)
        << problem->text(input);
  }
}

}  // namespace
}  // namespace jugbase
