#include "puzzle/input_order.hpp"

#include <algorithm>

namespace jugbase {
namespace {

std::vector<Input> inputs_within(const Problem& problem, const Capacities& capacities, int limit,
                                 int last_target) {
  Ranges ranges;
  ranges[problem.layout.fields.size() - 1].last = last_target;
  for (std::size_t vessel = 0; vessel < problem.vessels(); ++vessel)
    ranges[vessel] = {capacities[vessel], capacities[vessel]};
  std::vector<Input> inputs;
  InputStream stream(problem, limit, ranges);
  while (const std::optional<Input> input = stream.next()) inputs.push_back(*input);
  return inputs;
}

}  // namespace

InputStream::InputStream(const Problem& problem, int limit, const Ranges& ranges)
    : problem_(&problem),
      limit_(limit),
      ranges_(ranges),
      last_field_(problem.layout.fields.size() - 1) {
  for (Range& range : std::span(ranges_).first(problem.vessels())) {
    range.last = std::min(range.last, limit);
    largest_ = range.first > range.last ? INT32_MAX : std::max(largest_, range.first - 1);
  }
}

/// Moves on when the last number can rise no further.
bool InputStream::carry() {
  for (std::size_t field = last_field_; last_of_run_ > 0 && field-- > problem_->vessels();) {
    if (input_[field] >= std::min(ranges_[field].last, problem_->last_value(field, input_, limit_)))
      continue;
    ++input_[field];
    input_[last_field_] = ranges_[last_field_].first;
    return true;
  }
  return skip_row().has_value();
}

std::optional<Input> InputStream::skip_row() {
  while (next_capacities()) {
    if (start_targets()) return input_;
  }
  last_of_run_ = 0;
  return std::nullopt;
}

/// Returns whether these capacities have any input.
bool InputStream::start_targets() {
  for (std::size_t field = problem_->vessels(); field <= last_field_; ++field) {
    input_[field] = ranges_[field].first;
    last_of_run_ = std::min(ranges_[field].last, problem_->last_value(field, input_, limit_));
    if (input_[field] > last_of_run_) return false;
  }
  return problem_->objection(input_).empty();
}

// Counts like an odometer through the capacities whose maximum is largest_, then raises that.
bool InputStream::next_capacities() {
  const auto derived = problem_->layout.last_capacity;
  const std::size_t count = problem_->vessels() - (derived != nullptr ? 1 : 0);
  const std::span sizes = std::span(input_).first(count);
  const std::span ranges = std::span(ranges_).first(count);
  const int highest = std::ranges::max(ranges, {}, &Range::last).last;
  while (largest_ <= highest) {
    std::size_t moved = sizes[0] == 0 ? 0 : count;  // The number of capacities that keep or gain.
    while (moved > 0 && sizes[moved - 1] >= std::min(ranges[moved - 1].last, largest_)) --moved;
    ++(moved > 0 ? sizes[moved - 1] : largest_);
    if (largest_ > highest) break;
    for (std::size_t vessel = moved; vessel < count; ++vessel) sizes[vessel] = ranges[vessel].first;

    // The last capacity that can be largest_ jumps there, unless an earlier one is.
    if (std::ranges::max(sizes) < largest_) {
      std::size_t vessel = count - 1;
      while (ranges[vessel].last < largest_) --vessel;
      sizes[vessel] = largest_;
      for (++vessel; vessel < count; ++vessel) sizes[vessel] = ranges[vessel].first;
    }
    if (derived == nullptr) return true;
    input_[count] = derived(input_);
    if (input_[count] >= ranges_[count].first && input_[count] <= ranges_[count].last) return true;
  }
  return false;
}

std::vector<Input> inputs_for(const Problem& problem, const Capacities& capacities, int limit) {
  return inputs_within(problem, capacities, limit, INT32_MAX);
}

std::vector<Input> inputs_of_row(const Problem& problem, std::uint64_t row, int limit) {
  const Capacities capacities = problem.layout.capacities_of(row);
  const bool folds = problem.layout.folded != nullptr;
  return inputs_within(problem, capacities, limit,
                       folds ? static_cast<int>(problem.layout.width(capacities)) : INT32_MAX);
}

}  // namespace jugbase
