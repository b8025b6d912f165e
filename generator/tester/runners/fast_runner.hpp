#pragma once

#include <optional>

#include "tester/runners/fresh_runner.hpp"

namespace jugbase {

/// Thrown when a fresh process and the fast driver differ on whether a case passes. All the fast
/// results are then void.
struct Disagreement {
  Input input;
};

/// Runs thousands of cases in one process (see fast_driver.c), and has fresh processes of the
/// plain build confirm the faults and the hardest pass of each run.
class FastRunner : public Runner {
 public:
  /// `command` is the solution linked with the driver, and `plain_command` is without. An input
  /// that a fresh process fails is kept in `known_fault`, which outlasts a Disagreement.
  FastRunner(const Task& task, Words command, Words plain_command, const Limits& limits,
             std::unique_ptr<Sandbox> sandbox, std::optional<Input>& known_fault);

  [[nodiscard]] std::size_t appetite() const override { return 4096; }

  std::vector<Result> run(std::span<const Input> cases) override;

 private:
  Result confirm(const Input& input, bool failed);

  Task task_;
  Words command_;
  Limits limits_;
  Sandbox* sandbox_;  ///< Shared with fresh_, which owns it.
  std::optional<Input>* known_fault_;
  Checker checker_;
  FreshRunner fresh_;
};

}  // namespace jugbase
