#pragma once

#include "puzzle/problem.hpp"
#include "tester/languages/language.hpp"
#include "tester/runners/run.hpp"

namespace jugbase {

inline constexpr double kDefaultBudget = 60;

/// What to try a solution on, and how.
struct Plan {
  Task task;
  int limit;
  int threads;
  BuildOptions building{};
  std::vector<Input> only{};                   ///< The cases of one run, in place of every input.
  unsigned hash_seed = Setup::kUsualHashSeed;  ///< Python's hash seed for that run.
  std::optional<std::uint64_t> count{};        ///< Try only this many inputs of the schedule.
  double budget = 0;                           ///< In seconds; 0 for none.
  bool all = false;                            ///< Go on after a fault.
  bool sanitize = false;                       ///< Give the sanitizers every input, not a sample.
  bool recording = false;  ///< Run only the plain build, once on each input, and keep its answers.

  /// How many inputs are within the limit.
  [[nodiscard]] std::uint64_t total() const {
    return task.problem.layout.input_count(as_size(limit));
  }
  /// How many inputs the plan sets out to try.
  [[nodiscard]] std::uint64_t wanted() const {
    return only.empty() ? std::min(total(), count.value_or(UINT64_MAX)) : only.size();
  }
  /// How many inputs a proof takes: those within the limit, or the judge's if they are more.
  [[nodiscard]] std::uint64_t proof_total() const {
    return task.problem.layout.input_count(as_size(std::max(limit, task.judge.limit)));
  }
};

}  // namespace jugbase
