#include "tester/campaign/recording.hpp"

#include <algorithm>
#include <utility>

#include "format/varint.hpp"
#include "puzzle/input_order.hpp"
#include "puzzle/verdict.hpp"

namespace jugbase {

Recording::Recording(const Problem& problem, int limit)
    : grid_(problem, limit, Origin::recorded), logs_(grid_.blocks()) {}

void Recording::keep(const Input& input, const Answer& answer) {
  const std::uint64_t row = grid_.row_of(input);
  std::string& log = logs_[row / kRowsPerBlock];
  put_varint(log, row % kRowsPerBlock);
  put_varint(log, static_cast<std::uint32_t>(grid_.problem().target_number(input, grid_.limit())));
  put_varint(log, static_cast<std::uint32_t>(answer.size()));
  std::uint32_t before = 0;
  for (const Cell cell : answer) {
    const auto number = static_cast<std::uint32_t>(cell);
    put_varint(log, zigzag(number - std::exchange(before, number)));
  }
}

RowFiller Recording::replay() const {
  return [this, block = UINT64_MAX, rows = std::vector<std::vector<Cell>>()](
             const Capacities& capacities, std::span<Cell> row) mutable {
    const std::uint64_t number = grid_.row_of(capacities);
    if (block != number / kRowsPerBlock) {
      block = number / kRowsPerBlock;
      rows = rows_of(block);
    }
    std::ranges::copy(rows[number % kRowsPerBlock], row.begin());
  };
}

std::vector<std::vector<Cell>> Recording::rows_of(std::uint64_t block) const {
  const Problem& problem = grid_.problem();
  const std::uint64_t first = block * kRowsPerBlock;
  std::vector<Capacities> capacities;
  std::vector<std::vector<Cell>> rows;
  Answer answer{failure_cell(Verdict::not_run)};
  for (std::uint64_t row = first; row < std::min(first + kRowsPerBlock, grid_.rows()); ++row) {
    capacities.push_back(grid_.capacities_of(row));
    rows.emplace_back(grid_.width(capacities.back()), kNone);
    if (rows.back().empty()) continue;
    for_each_target(problem, capacities.back(), grid_.limit(),
                    [&](const Input& input) { grid_.write(input, answer, rows.back()); });
  }
  for (std::string_view log = logs_[block]; !log.empty();) {
    const std::uint32_t row = take_varint(log);
    const Input input = problem.with_target(capacities[row], take_varint(log), grid_.limit());
    answer.resize(take_varint(log));
    std::uint32_t number = 0;
    for (Cell& cell : answer) {
      number += unzigzag(take_varint(log));
      cell = static_cast<Cell>(number);
    }
    grid_.write(input, answer, rows[row]);
  }
  return rows;
}

}  // namespace jugbase
