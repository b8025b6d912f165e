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

inline int last_target(const Problem& problem, const Capacities& capacities, int limit) {
  return problem.layout.limit_bounds_target ? limit : problem.largest_capacity(capacities);
}

/// The inputs that a judge with this limit allows for `capacities`: none, if they are illegal.
std::vector<Input> inputs_for(const Problem& problem, Capacities capacities, int limit);

/// One input for each answer that a row holds: the smallest of those that share it.
std::vector<Input> inputs_of_row(const Problem& problem, std::uint64_t row);

/// Hands out every input that a judge with this limit allows, in order.
class InputStream {
 public:
  InputStream(const Problem& problem, int limit) : problem_(&problem), limit_(limit) {}

  std::optional<Input> next();

 private:
  void next_capacities();

  const Problem* problem_;
  int limit_;
  int largest_ = 0;
  Capacities capacities_{};
  std::vector<Input> inputs_;
  std::size_t taken_ = 0;
};

}  // namespace jugbase
