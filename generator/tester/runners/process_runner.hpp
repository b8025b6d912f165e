#pragma once

#include <cstdint>
#include <mutex>
#include <string>

#include "tester/runners/subject.hpp"

namespace jugbase {

/// Whether a build's driver is worth using, and if not, why. Threads share it.
class FastPath {
 public:
  explicit FastPath(bool open) : open_(open) {}

  /// Whether runners should still use the driver.
  [[nodiscard]] bool open() const;
  /// Why inputs went to plain processes, as words that follow "it", such as "sleeps". It is empty
  /// if none did.
  [[nodiscard]] std::string obstacle() const;

  void close(std::string obstacle);
  void count_served(std::size_t inputs);
  /// Notes that the driver gave up on an input on which a plain process then ended cleanly.
  void count_refusal(std::string obstacle);

 private:
  mutable std::mutex mutex_;
  bool open_;
  std::uint64_t served_ = 0;
  std::uint64_t refused_ = 0;
  std::string obstacle_;
};

/// Runs a build under its driver while the FastPath is open, and otherwise in plain processes. It
/// owns a sandbox for each way. The build and the FastPath must outlive it.
class ProcessRunner : public Runner {
 public:
  /// `number` tells apart the runners of one build.
  ProcessRunner(const Task& task, const Build& build, unsigned hash_seed, FastPath& fast_path,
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
  void judge_checked_build(Run& run) const;
  std::vector<Result> drive(std::span<const Input> inputs, const StopCheck& stop);

  Task task_;
  const Build* build_;
  unsigned hash_seed_;
  FastPath* fast_path_;
  Checker checker_;
  Sandbox plain_sandbox_;
  Sandbox driver_sandbox_;
};

}  // namespace jugbase
