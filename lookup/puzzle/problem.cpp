#include "puzzle/problem.hpp"

#include <fmt/format.h>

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
  for (std::size_t field = vessels(); field < layout.fields.size(); ++field) {
    count *= as_size(last_value(field, {limit}, limit));
  }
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
    if (const int reach = layout.reach[field - vessels()]; reach > 0) {
      limit = std::max(limit, (input[field] - 1) / reach + 1);
    }
  }
  return limit;
}

void Problem::require_legal(const Input& input) const {
  if (const std::string_view rule = objection(input); !rule.empty()) {
    throw Error(fmt::format("{} is not a legal case: {}", text(input), rule));
  }
}

void Problem::require_within_ceiling(const Input& input) const {
  require_legal(input);
  if (extent(input) > layout.ceiling) {
    throw Error(
        fmt::format("{} is too large for {}: the highest limit is {}. This searches instead:\n  {}",
                    text(input), name, layout.ceiling, solve_command(input)));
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
  } else if (rules.question == Question::least_distance) {
    answer.push_back(
        least_distance(input, row, std::max(target(input) - static_cast<int>(row.size()), 0)));
  } else {
    answer.push_back(cell(input, row));
  }
}

// A total of 0 takes no move, and has no cell.
Cell Problem::least_distance(const Input& input, Row row, int at_least) const {
  const auto in_reach = [&](int total) {
    return as_size(total) <= row.size() &&
           as_size(row[as_size(total - 1)]) <= as_size(most_moves(input));
  };
  int distance = at_least;
  for (const int goal = target(input);
       distance < goal && !in_reach(goal - distance) && !in_reach(goal + distance);) {
    ++distance;
  }
  return distance;
}

std::span<const std::string_view> Problem::answer_fields() const {
  static constexpr std::array<std::string_view, 5> kNames{"volume", "amount", "amounts", "steps",
                                                          "distance"};
  if (rules.question == Question::nearest_below) return std::span(kNames).first(2);
  if (rules.question == Question::least_distance) return std::span(kNames).last(1);
  return std::span(kNames).subspan(rules.question == Question::every_target ? 2 : 3, 1);
}

std::string Problem::text(const Input& input) const {
  std::array<char, 4 * kNumberSize + kSlack> text{};
  return {text.data(), put_list(text.data(), numbers(input), ' ')};
}

std::string Problem::solve_command(const Input& input) const {
  return fmt::format("jugbase-gen solve {} {}", name, text(input));
}

}  // namespace jugbase
