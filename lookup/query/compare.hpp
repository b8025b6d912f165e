#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "query/progress.hpp"
#include "query/table_reader.hpp"

namespace jugbase {

/// The kinds of difference, in the order of their names.
enum class Change {
  changed,
  higher,
  lower,
  no_longer_fails,
  now_fails,
  now_impossible,
  now_solved,
  other_amount,
};

inline constexpr std::array<std::string_view, 8> kChangeNames{
    "changed",   "higher",         "lower",      "no-longer-fails",
    "now-fails", "now-impossible", "now-solved", "other-amount"};

struct Difference {
  Input input;
  Answer old_answer;
  Answer new_answer;
  Change change;

  [[nodiscard]] std::string_view kind() const {
    return kChangeNames[static_cast<std::size_t>(change)];
  }
};

struct Comparison {
  static constexpr std::size_t kExamples = 10;

  int limit = 0;  ///< The lower of the two.
  std::uint64_t compared = 0;
  std::uint64_t left_out = 0;  ///< Inputs that only one table covers.
  std::uint64_t differences = 0;
  std::array<std::uint64_t, kChangeNames.size()> kinds{};  ///< By Change.
  std::vector<Difference> examples;                        ///< The smallest, in order.
};

/// Throws unless the two tables are for one problem.
void require_comparable(const TableReader& old_table, const TableReader& new_table);

/// Compares the answers of two tables over the inputs that both cover. `observe` is told of every
/// input that differs, smallest first, those that a table folds away included.
Comparison compare(TableReader& old_table, TableReader& new_table,
                   const std::function<void(const Difference&)>& observe = {},
                   const Progress& progress = {});

}  // namespace jugbase
