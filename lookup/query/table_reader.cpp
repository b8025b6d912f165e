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
    const bool is_coded = header.version > 1 || !grid.has_segments();  // Format 1 had no segments.
    const bool possible = is_coded && grid.rows() > 0 && grid.max_width() <= kMaxWidth;
    const bool fits_file = grid.directory_offset(grid.blocks()) <= header.file_size;
    if (possible && fits_file && header.rows == grid.rows()) return grid;
  }
  throw file.error(TableError::Kind::damaged, "is damaged: its header claims an impossible size");
}

}  // namespace

// These two call `step()`, and say where the damage is if that throws.
auto TableReader::in_block(std::uint64_t block, auto step) {
  try {
    return step();
  } catch (const Error& cause) {
    throw damaged(fmt::format("block {}", block), cause);
  }
}

auto TableReader::in_index(auto step) {
  try {
    return step();
  } catch (const Error& cause) {
    throw damaged("its index", cause);
  }
}

TableReader::TableReader(TableFile file)
    : file_(std::make_unique<TableFile>(std::move(file))),
      grid_(grid_of(*file_)),
      index_(in_index([&] { return IndexReader(*file_, grid_); })),
      blocks_(*file_, grid_),
      decoder_(grid_) {}

Row TableReader::answer(const Input& input) {
  return in_index([&] { return index_.probe(input, cell_); }) ? Row(&cell_, 1) : read(input);
}

std::size_t TableReader::probe(std::span<const Case> cases, Cell* cells) {
  return in_index([&] { return index_.probe(cases, cells); });
}

void TableReader::prefetch(std::span<const Case> cases) const {
  if (grid_.indexing() != Indexing::none) return;
  std::array<std::uint64_t, IndexReader::kBatch> rows;
  std::size_t count = 0;
  for (const auto& [input, line] : cases.first(std::min(cases.size(), rows.size()))) {
    const auto in_range = [&](int number) { return number >= 1 && number <= limit(); };
    if (std::ranges::all_of(std::span(input).first(problem().vessels()), in_range)) {
      rows[count++] = grid_.row_of(input);
    }
  }
  blocks_.prefetch(std::span(rows).first(count));
}

[[gnu::noinline]] Row TableReader::read(const Input& input) {
  require_covered(input);
  const std::uint64_t row = grid_.row_of(input);
  if (grid_.answers_are_cells()) {
    const auto number = static_cast<std::uint32_t>(problem().cell_of(input));
    cell_ = in_block(row / kRowsPerBlock,
                     [&] { return decoder_.cell(blocks_.block_of(row, true), row, number); });
    return {&cell_, 1};
  }
  // The answer for a target beyond the row starts from the row's last cell.
  const std::size_t wanted = std::min(problem().cell_of(input), problem().layout.width(input) - 1);
  grid_.read(input, expand(row, true, wanted), answer_);
  return answer_;
}

Row TableReader::expand(std::uint64_t row, bool keep, std::size_t wanted) {
  return in_block(row / kRowsPerBlock,
                  [&] { return decoder_.expand(blocks_.block_of(row, keep), row, wanted); });
}

Row TableReader::row(std::uint64_t number) { return expand(number, false); }

// In the order of inputs, folded rows come from all over the table, so their blocks are kept.
Row TableReader::row_for(const Capacities& capacities) {
  return expand(grid_.row_of(capacities), grid_.folds());
}

const Block& TableReader::block_of(std::uint64_t row) {
  return *in_block(row / kRowsPerBlock, [&] { return &blocks_.block_of(row, false); });
}

void TableReader::require_index(std::span<const IndexLine> lines) {
  in_index([&] {
    for (std::uint32_t number = 0; const IndexLine& line : lines) {
      if (index_.line(number++) != line) throw Error("it disagrees with the blocks");
    }
  });
}

std::string_view TableReader::frame(std::uint64_t block) {
  return in_block(block, [&] { return blocks_.frame(block); });
}

TableError TableReader::damaged(std::string_view part, const Error& cause) const {
  return file().error(TableError::Kind::damaged,
                      fmt::format("is damaged in {}: {}", part, cause.what()),
                      remedy(limit(), file().path()));
}

void TableReader::require_covered(const Input& input) const {
  problem().require_within_ceiling(input);
  if (const int needed = problem().least_limit(input); needed > limit()) {
    throw too_small(problem().text(input), needed);
  }
}

TableError TableReader::too_small(std::string_view question, int needed) const {
  return file().error(
      TableError::Kind::too_small,
      fmt::format("has limit {}, and {} is beyond it", limit(), question),
      needed > problem().layout.ceiling
          ? std::nullopt
          : remedy(std::max(needed, problem().judges[0].limit), found_ ? "" : file().path()));
}

std::optional<Remedy> TableReader::remedy(int limit, const std::filesystem::path& output) const {
  if (recorded()) return std::nullopt;
  return Remedy{std::string(problem().name), limit, output};
}

}  // namespace jugbase
