#pragma once

#include <mutex>

#include "tester/runners/subject.hpp"

namespace jugbase {

/// Whether a build's driver is worth using, and if not, why. Threads share it.
class FastPath {
 public:
  explicit FastPath(bool open) : open_(open) {}

  [[nodiscard]] bool open() const;
  /// What a solution does that sent inputs to plain processes. It goes on from "it".
  [[nodiscard]] std::string obstacle() const;

  void close(std::string obstacle);
  void count_served(std::size_t inputs);
  /// The driver gave up on an input that a plain process then passed.
  void count_refusal(std::string obstacle);

 private:
  mutable std::mutex mutex_;
  bool open_;
  std::uint64_t served_ = 0;
  std::uint64_t refused_ = 0;
  std::string obstacle_;
};

/// Runs a build in sandboxes: under its driver while that serves, else in plain processes.
class ProcessRunner : public Runner {
 public:
  /// `number` tells apart the runners of one build.
  ProcessRunner(const Task& task, const Build& build, unsigned hash_seed, FastPath& fast,
                std::size_t number);

  [[nodiscard]] Limits limits() const override { return build_->limits; }
  Run run(const Cases& cases, const Limits& limits, const StopCheck& stop) override;
  std::vector<Result> answer_rows(const Cases& rows, const Limits& limits,
                                  const StopCheck& stop) override;
  std::vector<Result> run_each(std::span<const Input> inputs, const StopCheck& stop) override;
  void drop_driver(const Input& input) override;

 private:
  [[nodiscard]] Launch with_hash_seed(Launch launch) const;
  Run execute(const Cases& cases, const Limits& limits, const StopCheck& stop);
  void judge(Run& run, const Limits& limits);
  void judge_rows(Run& run);
  void judge_output(Run& run);
  void judge_checked(Run& run) const;
  std::vector<Result> drive(std::span<const Input> inputs, const StopCheck& stop);

  Task task_;
  const Build* build_;
  unsigned hash_seed_;
  FastPath* fast_;
  Checker checker_;
  Sandbox plain_;
  Sandbox driven_;
};

}  // namespace jugbase
