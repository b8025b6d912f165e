#pragma once

#include "tester/runners/runner.hpp"
#include "tester/sandbox/sandbox.hpp"

namespace jugbase {

/// Starts a process for each case or, where the judge sends many cases a run, for each batch.
class FreshRunner : public Runner {
 public:
  /// With `also_alone`, each case of a batch gets a process of its own as well.
  FreshRunner(const Task& task, Words command, const Limits& limits,
              std::unique_ptr<Sandbox> sandbox, bool also_alone = false);

  [[nodiscard]] std::size_t appetite() const override {
    return task_.judge.framing == Framing::single ? 1 : 128;
  }

  std::vector<Result> run(std::span<const Input> cases) override;

  Result run_alone(const Input& input);

 private:
  /// What one process made of some cases.
  struct Trial {
    std::vector<Ruling> rulings;  ///< One for each case or, if it broke, one for all.
    bool broke;                   ///< It did not end cleanly, or its output cannot be read.
    double cpu_seconds;
    std::string output;
    std::string errors;

    [[nodiscard]] bool failed() const { return std::ranges::any_of(rulings, &Ruling::failed); }
    void keep_first_failure() { rulings = {*std::ranges::find_if(rulings, &Ruling::failed)}; }
  };

  Trial attempt(std::span<const Input> cases, const Limits& limits);
  std::vector<Result> settle(std::span<const Input> cases, Trial trial);
  std::vector<Result> take_apart(std::span<const Input> cases, Trial batch);
  Result shrink(std::span<const Input> cases, Trial trial);
  Result result_of(std::span<const Input> cases, const Trial& trial, bool narrowed = true);

  Task task_;
  Words command_;
  Limits limits_;
  std::unique_ptr<Sandbox> sandbox_;
  bool also_alone_;
  Checker checker_;
};

}  // namespace jugbase
