#include "puzzle/input_order.hpp"

#include <algorithm>

namespace jugbase {
namespace {

std::vector<Input> with_targets(const Problem& problem, Input input, int last_target) {
  std::vector<Input> inputs;
  inputs.reserve(problem.has_target() ? static_cast<std::size_t>(last_target) : 1);
  for (int target = 1; target <= (problem.has_target() ? last_target : 1); ++target) {
    if (problem.has_target()) input[problem.vessels()] = target;
    if (!problem.objection(input).empty()) break;
    inputs.push_back(input);
  }
  return inputs;
}

}  // namespace

std::vector<Input> inputs_for(const Problem& problem, Capacities capacities, int limit) {
  return with_targets(problem, capacities, last_target(problem, capacities, limit));
}

std::vector<Input> inputs_of_row(const Problem& problem, std::uint64_t row) {
  const Capacities capacities = problem.layout.capacities_of(row);
  return with_targets(problem, capacities, static_cast<int>(problem.layout.width(capacities)));
}

std::optional<Input> InputStream::next() {
  while (taken_ == inputs_.size()) {
    if (largest_ <= limit_) next_capacities();
    if (largest_ > limit_) return std::nullopt;
    inputs_ = inputs_for(*problem_, capacities_, limit_);
    taken_ = 0;
  }
  return inputs_[taken_++];
}

// Steps through the capacities in order, keeping those whose maximum is largest_.
void InputStream::next_capacities() {
  const std::span sizes = std::span(capacities_).first(problem_->vessels());
  auto size = sizes.rbegin();
  while (size != sizes.rend() && *size == largest_) *size++ = 1;
  ++(size == sizes.rend() ? largest_ : *size);
  if (std::ranges::max(sizes) < largest_) sizes.back() = largest_;
}

}  // namespace jugbase
