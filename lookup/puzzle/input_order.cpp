#include "puzzle/input_order.hpp"

#include <algorithm>
#include <cmath>

namespace jugbase {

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

/// Called when the last number has reached its end. Raises the target number before it or, failing
/// that, goes to the next capacities. Returns false when no input is left.
bool InputStream::carry() {
  for (std::size_t field = last_field_; last_of_run_ > 0 && field-- > problem_->vessels();) {
    if (input_[field] >=
        std::min(ranges_[field].last, problem_->last_value(field, input_, limit_))) {
      continue;
    }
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
  return problem_->violated_rule(input_).empty();
}

// Counts like an odometer through the capacities whose maximum is largest_, then raises that.
bool InputStream::next_capacities() {
  const auto derived = problem_->layout.last_capacity;
  const std::size_t count = problem_->vessels() - (derived != nullptr ? 1 : 0);
  const std::span sizes = std::span(input_).first(count);
  const std::span ranges = std::span(ranges_).first(count);
  const int highest = std::ranges::max(ranges, {}, &Range::last).last;
  while (largest_ <= highest) {
    // Raise the last capacity that can rise, and restart those after it. If none can, or this is
    // the first call, restart them all with the next largest_.
    std::size_t moved = sizes[0] == 0 ? 0 : count;
    while (moved > 0 && sizes[moved - 1] >= std::min(ranges[moved - 1].last, largest_)) --moved;
    ++(moved > 0 ? sizes[moved - 1] : largest_);
    if (largest_ > highest) break;
    for (std::size_t vessel = moved; vessel < count; ++vessel) sizes[vessel] = ranges[vessel].first;

    // Some capacity must equal largest_. If none does, skip ahead: the last one that can takes it.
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

// The count of inputs so far is about a power of the largest capacity. Each number of an input
// whose range grows with that capacity adds 1 to the exponent.
double InputStream::share_done() const {
  int highest = 1;
  int power = problem_->layout.last_capacity != nullptr ? -1 : 0;
  for (std::size_t field = 0; field <= last_field_; ++field) {
    const bool is_capacity = field < problem_->vessels();
    if (is_capacity) highest = std::max(highest, ranges_[field].last);
    const bool follows = is_capacity || problem_->layout.last_target[field - problem_->vessels()] ==
                                            Layout::kLargestCapacity;
    power += follows && ranges_[field].first < ranges_[field].last ? 1 : 0;
  }
  return std::pow((largest_ - 0.5) / highest, std::max(power, 1));
}

std::vector<Input> inputs_for(const Problem& problem, const Capacities& capacities, int limit) {
  std::vector<Input> inputs;
  if (problem.violated_rule(problem.with_target(capacities, 0, limit)).empty()) {
    for_each_target(problem, capacities, limit,
                    [&](const Input& input) { inputs.push_back(input); });
  }
  return inputs;
}

}  // namespace jugbase
