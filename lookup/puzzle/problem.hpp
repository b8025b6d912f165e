#pragma once

#include <string>
#include <vector>

#include "puzzle/answer_kind.hpp"
#include "puzzle/judge.hpp"
#include "puzzle/rules.hpp"

namespace jugbase {

/// One problem, with all that is special about it. docs/architecture.md walks through the parts.
struct Problem {
  std::string_view name;
  Rules rules{};
  AnswerKind kind{};
  Layout layout;
  std::span<const Judge> judges;   ///< The problem's own name stands for the first.
  std::span<const Input> samples;  ///< At least one case, such as those in the judge's statement.
  /// Optional: fills a row without a search, for `build --solver formula`.
  void (*formula)(const Capacities&, std::span<Cell> row) = nullptr;
  /// Optional: why an input has no answer, for the first line of `solve` and `--explain`.
  std::string (*why_none)(const Input&) = nullptr;

  [[nodiscard]] std::size_t vessels() const { return rules.vessels(); }
  [[nodiscard]] bool has_target() const { return layout.fields.size() > vessels(); }
  /// Whether its answer is a count of moves, from which a ForcedWalk gives the route.
  [[nodiscard]] bool counts_moves() const { return kind.is_cell() && rules.cost == Cost::moves; }
  [[nodiscard]] std::span<const int> numbers(const Input& input) const {
    return std::span(input).first(layout.fields.size());
  }
  [[nodiscard]] Pair jugs(const Input& input) const {
    return {input[rules.first_jug()], input[rules.first_jug() + 1]};
  }
  [[nodiscard]] int target(const Input& input) const {
    return has_target() ? input[layout.fields.size() - 1] : 1;
  }

  [[nodiscard]] std::size_t cell_of(const Input& input) const {
    return static_cast<std::size_t>(target(input) - layout.first_target);
  }
  [[nodiscard]] Cell cell(const Input& input, Row row) const {
    return cell_of(input) < row.size() ? row[cell_of(input)] : kNone;
  }
  /// What each vessel holds when the jugs hold `held`. Only the first vessels() numbers count.
  [[nodiscard]] std::array<int, 3> levels(const Input& input, Pair held) const {
    const int rest = input[rules.full.value_or(0)] - held[0] - held[1];
    return rules.full == 0 ? std::array{rest, held[0], held[1]}
                           : std::array{held[0], held[1], rest};
  }
  /// The rule that makes `input` illegal, or nothing.
  [[nodiscard]] std::string_view violated_rule(const Input& input) const {
    const auto positive = std::ranges::count_if(input, [](int number) { return number > 0; });
    if (positive < std::ssize(layout.fields)) return "every number must be at least 1";
    const std::string_view rule = layout.broken_rule != nullptr ? layout.broken_rule(input) : "";
    if (!rule.empty() || layout.rule_of_empty_rows.empty()) return rule;
    return layout.width(input) == 0 ? layout.rule_of_empty_rows : "";
  }

  [[nodiscard]] int largest_capacity(const Input& input) const;
  /// The highest value that a judge with this limit gives to a number after the capacities.
  [[nodiscard]] int last_value(std::size_t field, const Capacities& capacities, int limit) const;
  /// In how many ways, at most, the numbers after the capacities can be chosen.
  [[nodiscard]] std::size_t target_count(int limit) const;
  /// Which of those ways `input` has, from 0.
  [[nodiscard]] std::size_t target_number(const Input& input, int limit) const;
  /// The inverse of target_number.
  [[nodiscard]] Input with_target(Capacities capacities, std::size_t number, int limit) const;
  /// The smallest limit that covers `input`.
  [[nodiscard]] int least_limit(const Input& input) const;
  /// Throws unless `input` is legal.
  void require_legal(const Input& input) const;
  /// Throws unless `input` is legal and some table can hold it.
  void require_within_ceiling(const Input& input) const;

  /// Overwrites `answer` with that of `input`, from its row.
  void answer(const Input& input, Row row, Answer& answer) const {
    kind.is_cell() ? answer.assign(1, cell(input, row)) : kind.read(input, row, answer);
  }

  /// "3 5 4"
  [[nodiscard]] std::string text(const Input& input) const;

  /// The command that answers `input` without a table.
  [[nodiscard]] std::string solve_command(const Input& input) const;
};

/// A problem as one of its judges sets it.
struct Task {
  const Problem& problem;
  const Judge& judge = problem.judges.front();

  /// This task with every input that the judge may send, even those that no table holds.
  [[nodiscard]] Task in_full() const {
    return {judge.wider != nullptr ? *judge.wider : problem, judge};
  }

  /// The default limit of its table: the judge's, or the first judge's if no table is that large.
  [[nodiscard]] int table_limit() const {
    return (judge.wider != nullptr ? problem.judges.front() : judge).limit;
  }

  /// The shortest name that means this task.
  [[nodiscard]] std::string_view name() const {
    return &judge == problem.judges.data() ? problem.name : judge.name;
  }
};

}  // namespace jugbase
