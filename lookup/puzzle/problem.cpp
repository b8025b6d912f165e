#include "puzzle/problem.hpp"

#include <fmt/core.h>

#include "jugbase/error.hpp"
#include "support/quantity.hpp"

namespace jugbase {

int Problem::largest_capacity(const Input& input) const {
  return std::ranges::max(std::span(input).first(vessels()));
}

int Problem::extent(const Input& input) const {
  return layout.limit_bounds_target ? std::ranges::max(input) : largest_capacity(input);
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
    for (Cell target = layout.first_target; const Cell cost : row) {
      if (cost != kNone) answer.push_back(target);
      ++target;
    }
  } else if (rules.question == Question::nearest_below) {
    std::size_t amount = std::min(cell_of(input) + 1, row.size());
    while (amount > 0 && row[amount - 1] == kNone) --amount;
    answer = {amount > 0 ? row[amount - 1] : 0, static_cast<Cell>(amount)};
  } else {
    answer.push_back(cell(input, row));
  }
}

std::vector<std::string_view> Problem::answer_fields() const {
  if (rules.question == Question::nearest_below) return {"volume", "amount"};
  return {rules.question == Question::every_target ? "amounts" : "steps"};
}

std::string Problem::text(const Input& input) const { return joined(numbers(input), " "); }

}  // namespace jugbase
