#include "build/table_writer.hpp"

#include <atomic>
#include <optional>

#include "build/thread_pool.hpp"
#include "format/index_builder.hpp"

namespace jugbase {
namespace {

/// Turns a block's number into its stored bytes: solver, then codec, then checksum.
class BlockMaker {
 public:
  BlockMaker(const Recipe& recipe, const Header& header)
      : grid_(recipe.grid()),
        header_(header),
        fill_row_(recipe.make_solver(recipe.problem)),
        encoder_(grid_) {}

  std::string make(std::uint64_t block, std::atomic<std::uint64_t>& table_hash) {
    const std::uint64_t first = block * kRowsPerBlock;
    std::uint64_t hash = 0;
    for (std::uint64_t row = first; row < std::min(first + kRowsPerBlock, header_.rows); ++row) {
      const Capacities capacities = grid_.capacities_of(row);
      cells_.resize(grid_.width(capacities));
      if (!cells_.empty()) fill_row_(capacities, cells_);
      hash += row_hash(row, cells_);
      encoder_.add(capacities, cells_);
    }
    table_hash += hash;
    const std::string frame = encoder_.finish();
    const Checksum checksum = block_checksum(header_, block, frame);
    return std::string(bytes_of(std::span(&checksum, 1))) + frame;
  }

 private:
  Grid grid_;
  Header header_;
  RowFiller fill_row_;
  BlockEncoder encoder_;
  std::vector<Cell> cells_;
};

}  // namespace

Header write_table(const Recipe& recipe, AtomicFile& file, int threads, const Progress& progress) {
  const Grid grid = recipe.grid();
  Header header{.origin = recipe.origin,
                .problem = Name<16>(recipe.problem.name),
                .limit = as_size(recipe.limit),
                .rows = grid.rows(),
                .solver = Name<128>(recipe.solver),
                .solver_version = Name<56>(recipe.solver_version)};
  const std::uint64_t blocks = grid.blocks();

  std::atomic<std::uint64_t> hash = 0;
  std::vector<Offset> directory;
  directory.reserve(blocks);
  Offset end = grid.directory_offset(blocks);
  IndexBuilder index(grid);
  FrameOpener opener(grid);
  Block opened;
  std::string unwritten;
  std::vector<std::unique_ptr<BlockMaker>> makers(static_cast<std::size_t>(threads));
  std::uint64_t taken = 0;
  map_in_order(
      threads, [&] { return taken < blocks ? std::optional(taken++) : std::nullopt; },
      [&](std::size_t thread, std::uint64_t block) {
        if (!makers[thread]) makers[thread] = std::make_unique<BlockMaker>(recipe, header);
        return makers[thread]->make(block, hash);
      },
      [&](std::string_view block) {
        const std::uint64_t number = directory.size();
        if (grid.indexing() != Indexing::none) {
          opener.open(block.substr(sizeof(Checksum)), number, opened);
          index.add(opened);
        }
        unwritten += block;
        directory.push_back(end += block.size());
        if (unwritten.size() >= 1 << 16 || number + 1 == blocks) {
          file.write(end - unwritten.size(), unwritten);
          unwritten.clear();
        }
        if (progress) progress(grid.share_before(number * kRowsPerBlock));
      });

  header.file_size = end;
  header.hash = hash;
  header.checksum = header_checksum(header);
  file.write(sizeof(Header), bytes_of(index.finish(header)));
  file.write(grid.directory_offset(0), bytes_of(std::span(directory)));
  file.write(0, bytes_of(std::span(&header, 1)));
  file.commit();
  return header;
}

}  // namespace jugbase
