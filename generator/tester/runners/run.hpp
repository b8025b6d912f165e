#pragma once

#include <memory>
#include <optional>

#include "tester/checker/checker.hpp"
#include "tester/sandbox/limits.hpp"

namespace jugbase {

/// What one fresh process made of some cases. A fault goes in this form from here to the report.
struct Run {
  std::vector<Input> cases;
  Ending ending{};
  Ruling ruling{};  ///< The first that fails, if any does.
  /// The number of the case that it fails on, from 0, if its output shows that.
  std::optional<std::size_t> culprit{};
  std::string output{};
  std::string errors{};

  [[nodiscard]] bool failed() const { return ruling.failed(); }
};

/// What became of one input, as the only case of a run.
struct Result {
  Input input;
  Verdict verdict;
  Answer answer;
  float seconds = 0;
  bool oddly_spaced = false;
  std::shared_ptr<const Run> run{};  ///< Unless a driver ran it.

  [[nodiscard]] bool failed() const { return verdict != Verdict::correct; }
};

/// Runs a solution and judges it. Its methods throw Stopped when time is up. One a thread.
class Runner {
 public:
  virtual ~Runner() = default;

  /// Gives all of `cases` to one fresh process.
  virtual Run run(std::span<const Input> cases, const Limits& limits) = 0;

  /// Gives any text to one fresh process, and returns its ending and its output, unjudged.
  virtual std::pair<Ending, std::string> run_text(std::string_view input, const Limits& limits) = 0;

  /// Runs each of the first few `inputs` alone, in the quickest way: at least one, in order.
  virtual std::vector<Result> run_each(std::span<const Input> inputs) = 0;
};

/// The result of a run that has one case.
inline Result result_of(Run run) {
  return {run.cases[0],
          run.ruling.verdict,
          run.ruling.answer,
          static_cast<float>(run.ending.cpu_seconds),
          run.ruling.oddly_spaced,
          std::make_shared<const Run>(std::move(run))};
}

}  // namespace jugbase
