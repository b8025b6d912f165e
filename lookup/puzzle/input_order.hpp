#pragma once

#include <optional>
#include <utility>

#include "puzzle/problem.hpp"

namespace jugbase {

/// The order of inputs: by largest capacity, then number by number. "Smallest" means first.
struct InputOrder {
  const Problem* problem;

  bool operator()(const Input& left, const Input& right) const {
    return std::pair(problem->largest_capacity(left), left) <
           std::pair(problem->largest_capacity(right), right);
  }
};

/// The values that one number of an input may take.
struct Range {
  int first = 1;
  int last = INT32_MAX;
};
using Ranges = std::array<Range, std::tuple_size_v<Input>>;

/// Hands out every input that is within a limit and some ranges, in order.
class InputStream {
 public:
  InputStream(const Problem& problem, int limit, const Ranges& ranges = {});

  std::optional<Input> next() {
    if (input_[last_field_] < last_of_run_) {
      ++input_[last_field_];
    } else if (!carry()) {
      return std::nullopt;
    }
    return input_;
  }

  /// Skips the remaining targets, and returns the first input of the next capacities.
  std::optional<Input> skip_row();

  /// Roughly how far it is, from 0 to 1.
  [[nodiscard]] double share_done() const;

 private:
  bool carry();
  bool start_targets();
  bool next_capacities();

  const Problem* problem_;
  int limit_;
  Ranges ranges_;
  std::size_t last_field_;
  int last_of_run_ = 0;  ///< The last number rises to this before any other number changes.
  int largest_ = 0;
  Input input_{};
};

/// Calls `visit(input)` for each input of these legal capacities, in order.
void for_each_target(const Problem& problem, Capacities input, int limit, auto visit) {
  if (!problem.has_target()) return visit(input);
  const std::size_t first = problem.vessels();
  const std::size_t last = problem.layout.fields.size() - 1;
  const int outer_end = first < last ? problem.last_value(first, input, limit) : 1;
  const int inner_end = problem.last_value(last, input, limit);
  for (int outer = 1; outer <= outer_end; ++outer) {
    input[first] = outer;
    for (input[last] = 1; input[last] <= inner_end; ++input[last]) visit(std::as_const(input));
  }
}

/// The inputs that a judge with this limit allows for `capacities`: none, if they are illegal.
std::vector<Input> inputs_for(const Problem& problem, const Capacities& capacities, int limit);

}  // namespace jugbase
