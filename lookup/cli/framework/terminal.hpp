#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "query/progress.hpp"
#include "support/stopwatch.hpp"

namespace jugbase {

/// A line on standard error that shows how far a job is and how long is left, on a terminal only.
class ProgressLine {
 public:
  /// If the job `streams` its output to the terminal too, no progress is shown, lest the two mix.
  explicit ProgressLine(std::string label, bool streams = false);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { finish(); }

  /// `done` is the share of the work, from 0 to 1. Cheap enough to call often.
  void update(double done, std::optional<double> seconds_left = {});

  /// Shows `news` in place of the share that is done, at once.
  void show(std::string_view news);

  /// Calls update(), for as long as this object lives.
  Progress updater() {
    return on_terminal_ ? [this](double done) { update(done); } : Progress();
  }

  /// Wipes the line, and returns the seconds that the job took.
  double finish();

 private:
  std::string label_;
  bool on_terminal_;
  std::string news_;
  Stopwatch stopwatch_;
  double shown_at_ = 0;
};

enum class Colour { red = 31, green = 32, yellow = 33 };

/// `text` in colour, if standard output is a terminal and NO_COLOR is not set.
std::string coloured(std::string_view text, Colour colour);

}  // namespace jugbase
