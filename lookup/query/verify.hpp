#pragma once

#include "query/progress.hpp"
#include "query/table_reader.hpp"

namespace jugbase {

/// Neighbouring blocks that cannot be read.
struct Damage {
  std::uint64_t first_row;
  std::uint64_t last_row;
  std::string cause;  ///< Of the first block.
};

/// Decodes every row, and checks the hash and the index against them. The table is intact if
/// nothing is returned.
std::vector<Damage> find_damage(TableReader& table, const Progress& progress = {});

}  // namespace jugbase
