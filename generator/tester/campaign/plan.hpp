#pragma once

#include "puzzle/problem.hpp"
#include "tester/languages/language.hpp"

namespace jugbase {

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
  Commands commands{};
  std::optional<std::uint64_t> count{};  ///< Try only this many inputs of the schedule.
  bool estimates = false;                ///< Find out how long a proof would take.
  bool recording = false;  ///< Only run the plain build, once an input, and keep its answers.

  /// The inputs within the limit.
  [[nodiscard]] std::uint64_t total() const {
    return task.problem.layout.input_count(as_size(limit));
  }
  /// Those that it sets out to try.
  [[nodiscard]] std::uint64_t wanted() const {
    return std::min(total(), count.value_or(UINT64_MAX));
  }
  /// The inputs that a proof takes: those, or the judge's if they are more.
  [[nodiscard]] std::uint64_t proof_total() const {
    return task.problem.layout.input_count(as_size(std::max(limit, task.judge.limit)));
  }
};

}  // namespace jugbase
