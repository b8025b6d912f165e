#pragma once

#include <optional>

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

  /// The first input of the next capacities.
  std::optional<Input> skip_row();

 private:
  bool carry();
  bool start_targets();
  bool next_capacities();

  const Problem* problem_;
  int limit_;
  Ranges ranges_;
  std::size_t last_field_;
  int last_of_run_ = 0;  ///< How far the last number can rise by itself.
  int largest_ = 0;
  Input input_{};
};

/// The inputs that a judge with this limit allows for `capacities`: none, if they are illegal.
std::vector<Input> inputs_for(const Problem& problem, const Capacities& capacities, int limit);

/// The smallest input that each answer in a row stands for.
std::vector<Input> inputs_of_row(const Problem& problem, std::uint64_t row, int limit);

}  // namespace jugbase
