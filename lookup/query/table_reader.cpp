#include "query/table_reader.hpp"

#include <fmt/format.h>

#include "support/quote.hpp"

namespace jugbase {
namespace {

Grid grid_of(const TableFile& file) {
  const Header& header = file.header();
  const std::optional<Task> task = find_task(header.problem.view());
  if (!task) {
    throw file.error(TableError::Kind::newer,
                     fmt::format("is for the problem {}, which this jugbase does not "
                                 "know: upgrade jugbase",
                                 excerpt(header.problem.view())));
  }
  if (header.limit >= 1 && header.limit <= as_size(task->problem.layout.ceiling)) {
    const Grid grid(task->problem, static_cast<int>(header.limit), header.origin, header.version);
    // Format 1 had no tour for these.
    const bool needs_segments =
        grid.spelled_out() || task->problem.rules.goal.kind == Goal::Kind::total;
    const bool possible = grid.max_width() <= kMaxWidth && (grid.has_segments() || !needs_segments);
    if (possible && header.rows == grid.rows()) return grid;
  }
  throw file.error(TableError::Kind::damaged, "is damaged: its header claims an impossible size");
}

}  // namespace

TableReader::TableReader(TableFile file) : grid_(grid_of(file)), blocks_(std::move(file), grid_) {}

/// Calls `step()`, and says where the damage is if that throws.
auto TableReader::reading(std::uint64_t block, auto step) {
  try {
    return step();
  } catch (const Error& cause) {
    throw file().error(TableError::Kind::damaged,
                       fmt::format("is damaged in block {}: {}", block, cause.what()),
                       build(limit(), file().path()));
  }
}

// The bytes of a row are two pointers away. Each is fetched for all the cases before the next, so
// that the waits for memory overlap.
void TableReader::prefetch(std::span<const Case> cases) const {
  if (grid_.answers_are_cells()) return;
  std::array<std::uint64_t, FitCache::kBatch> rows;
  std::size_t count = 0;
  for (const auto& [input, line] : cases) {
    const auto in_range = [&](int number) { return number >= 1 && number <= limit(); };
    if (!std::ranges::all_of(std::span(input).first(3), in_range)) continue;
    const std::uint64_t row = rows[count++] = grid_.row_of(input);
    if (const Block* const block = blocks_.block_in_slot_of(row)) {
      __builtin_prefetch(block);
      __builtin_prefetch(&block->starts[row % kRowsPerBlock]);
    }
  }
  for (const std::uint64_t row : std::span(rows).first(count)) {
    if (const Block* const block = blocks_.kept_block_of(row)) {
      __builtin_prefetch(&block->content[block->starts[row % kRowsPerBlock]]);
    }
  }
}

[[gnu::noinline]] Row TableReader::read(const Input& input) {
  require_covered(input);
  const std::uint64_t row = grid_.row_of(input);
  if (grid_.answers_are_cells()) {
    const auto number = static_cast<std::uint32_t>(problem().cell_of(input));
    cell_ = reading(row / kRowsPerBlock, [&] { return blocks_.cell(row, number); });
    return {&cell_, 1};
  }
  // Where the target can be reached, its cell is all that the answer takes.
  const bool one_may_do = grid_.folds() && problem().rules.question == Question::nearest_below;
  const std::size_t wanted =
      one_may_do ? std::min(problem().cell_of(input), problem().layout.width(input) - 1)
                 : kEveryCell;
  grid_.read(input, reading(row / kRowsPerBlock, [&] { return blocks_.expand(row, true, wanted); }),
             answer_);
  return answer_;
}

Row TableReader::row(std::uint64_t number) {
  return reading(number / kRowsPerBlock, [&] { return blocks_.expand(number, false); });
}

// In the order of inputs, folded rows come from all over the table, so their blocks are kept.
Row TableReader::row_for(const Capacities& capacities) {
  const std::uint64_t number = grid_.row_of(capacities);
  return reading(number / kRowsPerBlock, [&] { return blocks_.expand(number, grid_.folds()); });
}

std::string_view TableReader::frame(std::uint64_t block) {
  return reading(block, [&] { return blocks_.frame(block); });
}

void TableReader::require_covered(const Input& input) const {
  problem().require_within_ceiling(input);
  if (const int extent = problem().extent(input); extent > limit()) {
    throw too_small(problem().text(input), extent);
  }
}

TableError TableReader::too_small(std::string_view question, int extent) const {
  return file().error(
      TableError::Kind::too_small,
      fmt::format("has limit {}, and {} is beyond it", limit(), question),
      extent > problem().layout.ceiling
          ? std::nullopt
          : build(std::max(extent, problem().judges[0].limit), found_ ? "" : file().path()));
}

std::optional<Remedy> TableReader::build(int limit, const std::filesystem::path& output) const {
  if (recorded()) return std::nullopt;
  return Remedy{std::string(problem().name), limit, output};
}

}  // namespace jugbase
