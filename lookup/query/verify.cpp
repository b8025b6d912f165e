#include "query/verify.hpp"

#include "format/index_builder.hpp"

namespace jugbase {

std::vector<Damage> find_damage(TableReader& table, const Progress& progress) {
  const std::uint64_t rows = table.header().rows;
  std::vector<Damage> damage;
  std::uint64_t hash = 0;
  IndexBuilder index(table.grid());
  for (std::uint64_t first = 0; first < rows; first += kRowsPerBlock) {
    const std::uint64_t end = std::min(first + kRowsPerBlock, rows);
    if (progress) progress(table.grid().share_before(first));
    try {
      for (std::uint64_t row = first; row < end; ++row) {
        hash += row_hash(row, table.row(row));
      }
      if (damage.empty()) index.add(table.block_of(first));
    } catch (const Error& error) {
      if (damage.empty() || damage.back().last_row + 1 != first) {
        damage.push_back({first, first, error.what()});
      }
      damage.back().last_row = end - 1;
    }
  }
  if (!damage.empty()) return damage;
  try {
    if (hash != table.header().hash) {
      throw table.file().error(TableError::Kind::damaged, "is damaged: its answers miss its hash");
    }
    table.require_index(index.finish(table.header()));
  } catch (const TableError& error) {
    damage.push_back({0, rows - 1, error.what()});
  }
  return damage;
}

}  // namespace jugbase
