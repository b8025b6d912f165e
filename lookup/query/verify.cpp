#include "query/verify.hpp"

namespace jugbase {

std::vector<Damage> find_damage(TableReader& table, const Progress& progress) {
  const std::uint64_t rows = table.header().rows;
  std::vector<Damage> damage;
  std::uint64_t hash = 0;
  for (std::uint64_t first = 0; first < rows; first += kRowsPerBlock) {
    const std::uint64_t end = std::min(first + kRowsPerBlock, rows);
    if (progress) progress(table.grid().share_before(first));
    try {
      for (std::uint64_t row = first; row < end; ++row) {
        hash += row_hash(row, table.row(row));
      }
    } catch (const TableError& error) {
      if (damage.empty() || damage.back().last_row + 1 != first) {
        damage.push_back({first, first, error.what()});
      }
      damage.back().last_row = end - 1;
    }
  }
  if (damage.empty() && hash != table.header().hash) {
    const TableError error =
        table.file().error(TableError::Kind::damaged, "is damaged: its answers miss its hash");
    damage.push_back({0, rows - 1, error.what()});
  }
  return damage;
}

}  // namespace jugbase
