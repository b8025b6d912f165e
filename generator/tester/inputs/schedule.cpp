#include "tester/inputs/schedule.hpp"

#include <bit>
#include <numbers>

#include "tester/inputs/test_groups.hpp"

namespace jugbase {
namespace {

/// The inverse modulo 2^64, by Newton's method. Each step doubles the bits that are right.
std::uint64_t inverse_of(std::uint64_t odd) {
  std::uint64_t inverse = odd;
  for (int step = 0; step < 5; ++step) inverse *= 2 - odd * inverse;
  return inverse;
}

}  // namespace

// A stride in the golden ratio to the slots leaves even gaps after any number of steps.
Schedule::Schedule(const Problem& problem, int limit)
    : problem_(&problem),
      grid_(problem, limit, Origin::recorded),
      sweep_(problem, limit),
      targets_(problem.target_count(limit)),
      slots_(grid_.rows() * targets_),
      mask_(std::bit_ceil(slots_) - 1),
      stride_(static_cast<std::uint64_t>(static_cast<double>(mask_) / std::numbers::phi) | 1),
      inverse_stride_(inverse_of(stride_)) {
  for (const TestGroup& group : choose_test_groups(problem, limit, 50, 1)) {
    hard_.push_back(group.cases[0]);
  }
}

std::optional<Input> Schedule::next() {
  const std::uint64_t number = handed_++;
  if (number < hard_.size()) {
    handed_hard_.insert(hard_[number]);
    return hard_[number];
  }
  // The sweep gets one turn in eight within the sample, and every other turn after it.
  constexpr std::uint64_t kInputsPerTurn = 64;
  const bool sweeps = number / kInputsPerTurn % (number < kSample ? 8 : 2) == 1;
  const std::optional<Input> spread = sweeps ? std::nullopt : next_spread();
  return spread ? spread : next_smallest();
}

std::vector<Input> Schedule::take(std::uint64_t count) {
  std::vector<Input> inputs;
  for (std::optional<Input> input; inputs.size() < count && (input = next());) {
    inputs.push_back(*input);
  }
  return inputs;
}

void Schedule::skip(std::uint64_t count) {
  while (count-- > 0) next();
}

std::optional<Input> Schedule::next_smallest() {
  while (const std::optional<Input> input = sweep_.next()) {
    swept_to_ = input;
    const std::uint64_t step_of_spread = (slot_of(*input) * inverse_stride_) & mask_;
    if (step_of_spread >= steps_ && !handed_hard_.contains(*input)) return input;
  }
  return std::nullopt;
}

std::optional<Input> Schedule::next_spread() {
  while (steps_ <= mask_) {
    const std::optional<Input> input = input_in((steps_++ * stride_) & mask_);
    if (!input || (swept_to_ && !InputOrder{problem_}(*swept_to_, *input))) continue;
    if (!handed_hard_.contains(*input)) return input;
  }
  return std::nullopt;
}

std::optional<Input> Schedule::input_in(std::uint64_t slot) const {
  if (slot >= slots_) return std::nullopt;
  const Input input =
      problem_->with_target(grid_.capacities_of(slot / targets_), slot % targets_, grid_.limit());
  const std::size_t last = problem_->layout.fields.size() - 1;
  if (problem_->has_target() && input[last] > problem_->last_value(last, input, grid_.limit())) {
    return std::nullopt;
  }
  return problem_->violated_rule(input).empty() ? std::optional(input) : std::nullopt;
}

std::uint64_t Schedule::slot_of(const Input& input) const {
  return grid_.row_of(input) * targets_ + problem_->target_number(input, grid_.limit());
}

}  // namespace jugbase
