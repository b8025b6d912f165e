#pragma once

#include <mutex>

#include "tester/languages/build.hpp"
#include "tester/runners/run.hpp"

namespace jugbase {

/// Whether a build's driver is worth using, and if not, why. Threads share it.
class FastPath {
 public:
  explicit FastPath(bool open) : open_(open) {}

  [[nodiscard]] bool open() const;
  /// What a solution does that sent inputs to fresh processes. It goes on from "it".
  [[nodiscard]] std::string obstacle() const;

  void close(std::string obstacle);
  void count_served(std::size_t inputs);
  /// The driver gave up on an input that a fresh process then passed.
  void count_refusal(std::string obstacle);

 private:
  mutable std::mutex mutex_;
  bool open_;
  std::uint64_t served_ = 0;
  std::uint64_t refused_ = 0;
  std::string obstacle_;
};

/// Runs a build in sandboxes: under its driver while that serves, else in fresh processes.
class ProcessRunner : public Runner {
 public:
  /// `number` tells apart the runners of one build.
  ProcessRunner(const Task& task, const Build& build, FastPath& fast, std::size_t number,
                const StopCheck& stop);

  Run run(std::span<const Input> cases, const Limits& limits) override;
  std::pair<Ending, std::string> run_text(std::string_view input, const Limits& limits) override;
  std::vector<Result> run_each(std::span<const Input> inputs) override;

 private:
  void rule(Run& run, const Limits& limits);
  std::vector<Result> drive(std::span<const Input> inputs);

  Task task_;
  const Build* build_;
  FastPath* fast_;
  Checker checker_;
  Sandbox fresh_;
  Sandbox driven_;
};

}  // namespace jugbase
