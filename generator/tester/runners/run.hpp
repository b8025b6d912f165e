#pragma once

#include <memory>
#include <optional>

#include "tester/checker/checker.hpp"
#include "tester/inputs/cases.hpp"
#include "tester/languages/build.hpp"

namespace jugbase {

/// All that decides how a program runs, but for its input.
struct Setup {
  static constexpr unsigned kUsualHashSeed = 1;

  BuildKind build = BuildKind::plain;
  unsigned hash_seed = kUsualHashSeed;  ///< Python's.

  bool operator==(const Setup&) const = default;
};

/// What happens, and where in the source.
struct Cause {
  std::string place;  ///< "mine.cpp:15", printable, or nothing.
  std::string what;
  bool lacks_room = false;  ///< It ran out of stack or heap, which the sanitizers use more of.
};

/// What one plain process, which has no driver loaded, made of some cases. A fault goes in this
/// form from here to the report.
struct Run {
  Cases cases;
  Setup setup{};
  Ending ending{};
  /// The first that fails, if any does. A checked build that ends badly without a report of a fault
  /// is `not_run`, since that shows nothing about the program.
  Ruling ruling{};
  /// The number of the case that it fails on, from 0, if its output shows that.
  std::optional<std::size_t> culprit{};
  /// How many cases a function had answered by its first wrong answer in a row, or by its end.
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
  SharedRun run{};  ///< If it had a plain process to itself.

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
