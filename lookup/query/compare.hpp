#pragma once

#include <functional>
#include <map>

#include "query/table_reader.hpp"

namespace jugbase {

struct Difference {
  Input input;
  Answer old_answer;
  Answer new_answer;
};

struct Comparison {
  static constexpr std::size_t kExamples = 10;

  int limit = 0;  ///< The lower of the two.
  std::uint64_t compared = 0;
  std::uint64_t left_out = 0;  ///< Inputs that only one table covers.
  std::uint64_t differences = 0;
  std::map<std::string_view, std::uint64_t> kinds;
  std::vector<Difference> examples;  ///< The smallest, in order.
};

/// "higher", "lower", "now-impossible", "now-solved", "now-fails", "no-longer-fails" or "changed".
std::string_view kind_of(const Problem& problem, const Difference& difference);

/// Is told of each row that differs, and for how many inputs.
using RowObserver = std::function<void(const Capacities&, std::uint64_t differences)>;

/// Compares the answers of two tables for one problem, over the inputs that both cover.
Comparison compare(TableReader& old_table, TableReader& new_table,
                   const RowObserver& observer = {});

}  // namespace jugbase
