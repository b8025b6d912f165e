#include "puzzle/problem.hpp"

#include <fmt/format.h>

#include "jugbase/error.hpp"
#include "support/text.hpp"

namespace jugbase {

int Problem::largest_capacity(const Input& input) const {
  return std::ranges::max(std::span(input).first(vessels()));
}

int Problem::last_value(std::size_t field, const Capacities& capacities, int limit) const {
  const int multiple = layout.last_target[field - vessels()];
  return multiple == Layout::kLargestCapacity ? largest_capacity(capacities) : multiple * limit;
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

int Problem::least_limit(const Input& input) const {
  int limit = largest_capacity(input);
  for (std::size_t field = vessels(); field < layout.fields.size(); ++field) {
    const int multiple = layout.last_target[field - vessels()];
    if (multiple == Layout::kLargestCapacity) continue;
    limit = std::max(limit, (input[field] - 1) / multiple + 1);
  }
  return limit;
}

void Problem::require_legal(const Input& input) const {
  if (const std::string_view rule = violated_rule(input); !rule.empty()) {
    throw Error(fmt::format("{} is not a legal case: {}", text(input), rule));
  }
}

void Problem::require_within_ceiling(const Input& input) const {
  require_legal(input);
  if (least_limit(input) > layout.ceiling) {
    throw Error(
        fmt::format("{} is too large for {}: the highest limit is {}. This searches instead:\n  {}",
                    text(input), name, layout.ceiling, solve_command(input)));
  }
}

std::string Problem::text(const Input& input) const {
  std::array<char, 4 * kNumberSize + kSlack> text{};
  return {text.data(), put_list(text.data(), numbers(input), ' ')};
}

std::string Problem::solve_command(const Input& input) const {
  return fmt::format("jugbase-gen solve {} {}", name, text(input));
}

}  // namespace jugbase
