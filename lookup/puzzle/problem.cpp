#include "puzzle/problem.hpp"

#include <fmt/core.h>

#include "jugbase/error.hpp"
#include "support/text.hpp"

namespace jugbase {

int Problem::largest_capacity(const Input& input) const {
  return std::ranges::max(std::span(input).first(vessels()));
}

int Problem::last_value(std::size_t field, const Capacities& capacities, int limit) const {
  const int reach = layout.reach[field - vessels()];
  return reach > 0 ? reach * limit : largest_capacity(capacities);
}

std::size_t Problem::target_count(int limit) const {
  std::size_t count = 1;
  for (std::size_t field = vessels(); field < layout.fields.size(); ++field)
    count *= as_size(last_value(field, {limit}, limit));
  return count;
}

std::size_t Problem::target_number(const Input& input, int limit) const {
  std::size_t number = 0;
  for (std::size_t field = vessels(); field < layout.fields.size(); ++field) {
    number = number * as_size(last_value(field, {limit}, limit)) + as_size(input[field] - 1);
  }
  return number;
}

Input Problem::with_target(Capacities capacities, std::size_t number, int limit) const {
  for (std::size_t field = layout.fields.size(); field-- > vessels();) {
    const std::size_t values = as_size(last_value(field, {limit}, limit));
    capacities[field] = static_cast<int>(number % values) + 1;
    number /= values;
  }
  return capacities;
}

int Problem::extent(const Input& input) const {
  int limit = largest_capacity(input);
  for (std::size_t field = vessels(); field < layout.fields.size(); ++field) {
    if (const int reach = layout.reach[field - vessels()]; reach > 0)
      limit = std::max(limit, (input[field] - 1) / reach + 1);
  }
  return limit;
}

void Problem::require_legal(const Input& input) const {
  if (const std::string_view rule = objection(input); !rule.empty()) {
    throw Error(fmt::format("{} is not a legal case: {}", text(input), rule));
  }
  if (extent(input) > layout.ceiling) {
    throw Error(fmt::format("{} is beyond any {} table: the highest limit is {}", text(input), name,
                            layout.ceiling));
  }
}

void Problem::answer(const Input& input, Row row, Answer& answer) const {
  answer.clear();
  if (rules.question == Question::every_target) {
    // Without a branch on each cell, which could not be predicted.
    answer.resize(row.size());
    Cell* end = answer.data();
    for (Cell target = layout.first_target; const Cell cost : row) {
      *end = target++;
      end += cost != kNone ? 1 : 0;
    }
    answer.resize(static_cast<std::size_t>(end - answer.data()));
  } else if (rules.question == Question::nearest_below) {
    std::size_t amount = std::min(cell_of(input) + 1, row.size());
    while (amount > 0 && row[amount - 1] == kNone) --amount;
    answer = {amount > 0 ? row[amount - 1] : 0, static_cast<Cell>(amount)};
  } else {
    answer.push_back(cell(input, row));
  }
}

std::span<const std::string_view> Problem::answer_fields() const {
  static constexpr std::array<std::string_view, 4> kNames{"volume", "amount", "amounts", "steps"};
  if (rules.question == Question::nearest_below) return std::span(kNames).first(2);
  return std::span(kNames).subspan(rules.question == Question::every_target ? 2 : 3, 1);
}

std::string Problem::text(const Input& input) const {
  std::array<char, 4 * kNumberSize + kSlack> text{};
  return {text.data(), put_list(text.data(), numbers(input), ' ')};
}

}  // namespace jugbase
