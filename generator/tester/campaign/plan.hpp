#pragma once

#include "puzzle/problem.hpp"

namespace jugbase {

inline constexpr int kMaxTimeouts = 20;
inline constexpr double kDefaultBudget = 60;

/// What to try a solution on, and how.
struct Plan {
  Task task;
  int limit;
  int threads;
  std::vector<Input> only{};  ///< The cases of one run, in place of every input.
  double budget = 0;          ///< In seconds; 0 for none.
  bool all = false;           ///< Go on after a fault.
  bool fresh = false;         ///< Use no driver.
  bool sanitize = false;      ///< Give the checked build every input, not a sample.
  bool confined = true;
  bool recording = false;  ///< Only run the plain build, once an input, and keep its answers.

  /// The inputs within the limit.
  [[nodiscard]] std::uint64_t total() const {
    return task.problem.layout.input_count(as_size(limit));
  }
  /// The inputs that a proof takes: those, or the judge's if they are more.
  [[nodiscard]] std::uint64_t proof_total() const {
    return task.problem.layout.input_count(as_size(std::max(limit, task.judge.limit)));
  }
};

}  // namespace jugbase
