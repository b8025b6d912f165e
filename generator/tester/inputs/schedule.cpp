#include "tester/inputs/schedule.hpp"

#include <bit>
#include <numbers>

#include "tester/inputs/probes.hpp"

namespace jugbase {
namespace {

/// Modulo 2^64, by Newton's method: each step doubles the bits that are right.
std::uint64_t inverse_of(std::uint64_t odd) {
  std::uint64_t inverse = odd;
  for (int step = 0; step < 5; ++step) inverse *= 2 - odd * inverse;
  return inverse;
}

/// Where inputs do not fold, each set of capacities has a row, and that numbers it.
std::uint64_t capacity_sets(const Problem& problem, std::uint64_t limit) {
  return problem.layout.folded == nullptr ? problem.layout.row_count(limit) : limit * limit * limit;
}

}  // namespace

// Steps of the golden ratio leave the most even gaps, wherever they stop.
Schedule::Schedule(const Problem& problem, int limit)
    : problem_(&problem),
      limit_(limit),
      sweep_(problem, limit),
      targets_(problem.has_target() ? as_size(limit) : 1),
      slots_(capacity_sets(problem, as_size(limit)) * targets_),
      mask_(std::bit_ceil(slots_) - 1),
      stride_(static_cast<std::uint64_t>(static_cast<double>(mask_) / std::numbers::phi) | 1),
      inverse_stride_(inverse_of(stride_)) {
  for (const Probe& probe : choose_probes(problem, limit, 50, 1)) hard_.push_back(probe.cases[0]);
}

std::optional<Input> Schedule::next() {
  constexpr std::uint64_t kTurn = 64;
  const std::uint64_t number = handed_++;
  if (number < hard_.size()) return *handed_hard_.insert(hard_[number]).first;
  const bool sweeps = number / kTurn % (number < kSample ? 8 : 2) == 1;
  const std::optional<Input> spread = sweeps ? std::nullopt : next_spread();
  return spread ? spread : next_smallest();
}

std::optional<Input> Schedule::next_smallest() {
  while (const std::optional<Input> input = sweep_.next()) {
    swept_to_ = input;
    const bool spread = (slot_of(*input) * inverse_stride_ & mask_) < steps_;
    if (!spread && !handed_hard_.contains(*input)) return input;
  }
  return std::nullopt;
}

std::optional<Input> Schedule::next_spread() {
  while (steps_ <= mask_) {
    const std::optional<Input> input = input_in(steps_++ * stride_ & mask_);
    if (!input || (swept_to_ && !InputOrder{problem_}(*swept_to_, *input))) continue;
    if (!handed_hard_.contains(*input)) return input;
  }
  return std::nullopt;
}

std::optional<Input> Schedule::input_in(std::uint64_t slot) const {
  if (slot >= slots_) return std::nullopt;
  const std::uint64_t set = slot / targets_;
  const std::uint64_t limit = as_size(limit_);
  const auto digit = [limit](std::uint64_t number) { return static_cast<int>(number % limit) + 1; };
  Input input = problem_->layout.folded == nullptr
                    ? problem_->layout.capacities_of(set)
                    : Input{digit(set / limit / limit), digit(set / limit), digit(set)};
  if (problem_->has_target()) {
    input[problem_->vessels()] = digit(slot);
    if (digit(slot) > last_target(*problem_, input, limit_)) return std::nullopt;
  }
  return problem_->objection(input).empty() ? std::optional(input) : std::nullopt;
}

std::uint64_t Schedule::slot_of(const Input& input) const {
  const std::uint64_t limit = as_size(limit_);
  const std::uint64_t set =
      problem_->layout.folded == nullptr
          ? problem_->layout.row_of(input)
          : (as_size(input[0] - 1) * limit + as_size(input[1] - 1)) * limit + as_size(input[2] - 1);
  return set * targets_ + as_size(problem_->target(input) - 1);
}

}  // namespace jugbase
