#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "query/progress.hpp"
#include "query/table_reader.hpp"

namespace jugbase {

/// An input, and how hard it is by AnswerKind::rating.
struct Rated {
  Input input;
  Cell rating;
};

struct Statistics {
  static constexpr std::size_t kHardest = 10;

  std::map<Cell, std::uint64_t> inputs;  ///< By rating; kNone and recorded failures too.
  std::vector<Rated> hardest;            ///< The hardest first, and the smallest on ties.
};

/// Reads each row once, and counts a folded answer for all the inputs that share it.
Statistics statistics_of(TableReader& table, const Progress& progress = {});

}  // namespace jugbase
