#pragma once

#include <map>
#include <vector>

#include "puzzle/layout.hpp"

namespace jugbase {

/// The numbers that the judge expects, such as a count of moves, or {kNone}.
using Answer = std::vector<Cell>;

/// The least cost of each target that a search has reached.
using Costs = std::map<int, std::int64_t>;

/// An answer that a search has found, and the targets whose routes explain it.
struct Finding {
  std::vector<std::int64_t> answer;  ///< Empty if there is none.
  std::vector<int> targets;
};

inline constexpr std::array<std::string_view, 1> kStepsField{"steps"};

/// How an answer follows from the least costs of the targets. By default it is the least cost of
/// the input's own target, which is one cell of a row. Such a kind needs at most its `fields`.
/// Any other sets `read` and `find`.
struct AnswerKind {
  std::span<const std::string_view> fields = kStepsField;  ///< What its numbers are called.
  bool is_yes_or_no = false;  ///< The judge asks only whether the target can be reached.
  /// The answer lists the targets that can be reached. Their cells hold 0 and not a cost.
  bool is_list = false;

  /// Overwrites `answer` with that of `input`, from its row.
  void (*read)(const Input& input, Row row, Answer& answer) = nullptr;
  /// Optional: a quicker `read`, for when `answer` still holds the answer for the target one lower.
  void (*read_next)(const Input& input, Row row, Answer& answer) = nullptr;
  /// Finds the answer for `solve`, whose puzzles may be too large for a row. Unless the answer is a
  /// list, the search stops once it has reached the input's own target.
  Finding (*find)(const Input& input, const Costs& costs) = nullptr;
  /// Optional: a cost above which that search need not go.
  int (*most_cost)(const Input& input) = nullptr;

  [[nodiscard]] bool is_cell() const { return read == nullptr; }
  /// Whether the judge's output holds the cell itself.
  [[nodiscard]] bool prints_cell() const { return is_cell() && !is_yes_or_no; }
  [[nodiscard]] bool has_several_numbers() const { return is_list || fields.size() > 1; }

  /// How hard an input is: the first number of its answer, or the length of a list. It is negative
  /// where there is no answer.
  [[nodiscard]] Cell rating(Row answer) const {
    const bool counts = is_list && (answer.empty() || answer[0] >= 0);
    return counts ? static_cast<Cell>(answer.size()) : answer[0];
  }
};

}  // namespace jugbase
