#include "query/statistics.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "puzzle/input_order.hpp"

namespace jugbase {
namespace {

class Tally {
 public:
  explicit Tally(const Problem& problem) : problem_(&problem) {}

  void count(Cell rating, std::uint64_t inputs) {
    const std::size_t place = static_cast<std::uint32_t>(rating) + 1U;
    if (place < common_.size()) [[likely]] {
      common_[place] += inputs;
    } else {
      count_unusual(rating, inputs);
    }
  }

  /// No lower rating can be among the hardest.
  [[nodiscard]] Cell threshold() const { return threshold_; }

  void rank(const Rated& rated) {
    std::vector<Rated>& hardest = result_.hardest;
    const auto harder = [this](const Rated& left, const Rated& right) {
      return left.rating != right.rating ? left.rating > right.rating
                                         : InputOrder{problem_}(left.input, right.input);
    };
    hardest.insert(std::ranges::upper_bound(hardest, rated, harder), rated);
    hardest.resize(std::min(hardest.size(), Statistics::kHardest));
    if (hardest.size() == Statistics::kHardest) threshold_ = hardest.back().rating;
  }

  /// Empties the ranking, and returns what it held.
  std::vector<Rated> take_hardest() { return std::exchange(result_.hardest, {}); }

  Statistics finish() && {
    for (Cell rating = kNone; const std::uint64_t inputs : common_) {
      if (inputs > 0) result_.inputs[rating] = inputs;
      ++rating;
    }
    return std::move(result_);
  }

 private:
  [[gnu::noinline]] void count_unusual(Cell rating, std::uint64_t inputs) {
    constexpr Cell kMostCommon = 1 << 20;
    if (rating < kNone || rating >= kMostCommon) {
      result_.inputs[rating] += inputs;
    } else {
      common_.resize(as_size(rating + 2));
      common_.back() = inputs;
    }
  }

  const Problem* problem_;
  std::vector<std::uint64_t> common_;  ///< How many inputs have each rating, from kNone up.
  Cell threshold_ = 0;
  Statistics result_;
};

/// Calls `visit(input, rating)` for the inputs of these capacities within `limit`.
void rate_row(const Grid& grid, const Capacities& capacities, Row row, int limit, auto visit) {
  const AnswerKind kind = grid.problem().kind;  // A copy stays in registers.
  const RowAnswers answers(grid, row);
  Answer answer;
  for_each_target(grid.problem(), capacities, limit, [&](const Input& input) {
    answers.read(input, answer);
    visit(input, kind.rating(answer));
  });
}

/// The quick way, where each answer is a cell.
void tally_cells(const Grid& grid, const Capacities& capacities, Row row, Tally& tally) {
  const Problem& problem = grid.problem();
  const std::size_t targets =
      problem.has_target()
          ? as_size(problem.last_value(problem.vessels(), capacities, grid.limit()))
          : 1;
  const Row cells = row.first(std::min(row.size(), targets));
  tally.count(kNone, targets - cells.size());
  Cell highest = kNone;
  for (const Cell cell : cells) {
    tally.count(cell, 1);
    highest = std::max(highest, cell);
  }
  for (std::size_t cell = 0; cell < cells.size() && highest >= tally.threshold(); ++cell) {
    if (cells[cell] < tally.threshold()) continue;
    tally.rank({problem.with_target(capacities, cell, grid.limit()), cells[cell]});
  }
}

/// Where equivalent inputs share a row, only the smallest has been ranked. This ranks the others.
void unfold_hardest(TableReader& table, Tally& tally) {
  const Grid& grid = table.grid();
  std::set<std::uint64_t> rows;
  for (const Rated& rated : tally.take_hardest()) rows.insert(grid.row_of(rated.input));
  InputStream inputs(table.problem(), table.limit());
  while (const std::optional<Capacities> capacities = inputs.skip_row()) {
    if (!rows.contains(grid.row_of(*capacities))) continue;
    rate_row(grid, *capacities, table.row_for(*capacities), table.limit(),
             [&](const Input& input, Cell rating) {
               if (rating >= tally.threshold()) tally.rank({input, rating});
             });
  }
}

}  // namespace

Statistics statistics_of(TableReader& table, const Progress& progress) {
  const Grid& grid = table.grid();
  const Problem& problem = table.problem();
  const int table_limit = grid.limit();
  const auto folded = grid.folds() ? problem.layout.folded : nullptr;
  Tally tally(problem);
  for (std::uint64_t number = 0; number < table.header().rows; ++number) {
    if (progress && number % kRowsPerBlock == 0) progress(grid.share_before(number));
    const Row row = table.row(number);
    if (row.empty()) continue;
    const Capacities capacities = grid.capacities_of(number);
    if (grid.answers_are_cells()) {
      tally_cells(grid, capacities, row, tally);
      continue;
    }
    // Targets beyond a folded row share its last answer.
    const int limit = grid.folds() ? static_cast<int>(row.size()) : table_limit;
    rate_row(grid, capacities, row, limit, [&](const Input& input, Cell rating) {
      tally.count(rating, folded != nullptr ? folded(input, table_limit) : 1);
      if (rating >= tally.threshold()) tally.rank({input, rating});
    });
  }
  if (grid.folds()) unfold_hardest(table, tally);
  return std::move(tally).finish();
}

}  // namespace jugbase
