#pragma once

#include <memory>
#include <optional>
#include <string>

#include "tester/checker/checker.hpp"
#include "tester/inputs/cases.hpp"
#include "tester/languages/build.hpp"

namespace jugbase {

/// Everything except the input that decides how a program runs.
struct Setup {
  static constexpr unsigned kUsualHashSeed = 1;

  BuildKind build = BuildKind::plain;
  unsigned hash_seed = kUsualHashSeed;  ///< The value of PYTHONHASHSEED.

  bool operator==(const Setup&) const = default;
};

/// What a tool found wrong with a program, and where in the source.
struct Cause {
  std::string place;  ///< Printable text such as "mine.cpp:15". It is empty if unknown.
  std::string what;
  bool lacks_room = false;  ///< It ran out of stack or heap, which the sanitizers use more of.
};

/// The judged outcome of giving some cases to one plain process, which is one with no driver
/// loaded. A fault keeps this form all the way to the report.
struct Run {
  Cases cases;
  Setup setup{};
  Ending ending{};
  /// The ruling on the first case that fails, or else on the last case. If a checked build ends
  /// badly and no tool reports a fault, it is `not_run`, since that shows nothing about the
  /// program.
  Ruling ruling{};
  /// The index of the case that it fails on, if its output shows which that is.
  std::optional<std::size_t> culprit{};
  /// How many cases a function answered. For rows, the count stops at the first wrong answer.
  std::size_t answered = 0;
  std::optional<Cause> cause{};  ///< What a checked build reported.
  std::string output{};          ///< For rows, only the wrong answer.
  std::string errors{};

  [[nodiscard]] bool failed() const { return ruling.failed(); }
};

using SharedRun = std::shared_ptr<const Run>;

/// What became of one input.
struct Result {
  Input input;
  Verdict verdict;
  Answer answer;
  float seconds = 0;
  bool oddly_spaced = false;
  SharedRun run{};  ///< Null unless the input had a plain process to itself.

  [[nodiscard]] bool failed() const { return verdict != Verdict::correct; }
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
