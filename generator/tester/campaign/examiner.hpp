#pragma once

#include "tester/campaign/campaign.hpp"
#include "tester/languages/solution.hpp"
#include "tester/runners/diagnosis.hpp"

namespace jugbase {

/// All that is known about one solution. Its text is printable.
struct Report {
  Verdict verdict = Verdict::not_run;
  std::string message{};  ///< Why it did not compile or run.
  /// The plain build's, but with the checked build's fault if only that has one.
  Findings findings{};
  std::string errors{};  ///< The telling lines of the failing run's standard error.
  std::optional<Cause> cause{};
  std::uint64_t sanitized = 0;   ///< The inputs that the checked build passed.
  int covered_limit = 0;         ///< Every input up to it has passed.
  std::optional<double> pace{};  ///< The seconds that an input takes, over the judge's whole range.
  std::vector<std::string> notes{};
  Limits limits{};            ///< The judge's, for its language.
  std::string_view runner{};  ///< "fast" or "fresh", if it ran.
  double seconds = 0;         ///< Without compiling.
};

/// Is told the share of the work that is done, and the seconds that are left.
using ExamProgress = std::function<void(double done, double left)>;

/// Compiles a solution in a scratch folder and runs the plan on it. Whatever goes wrong with the
/// solution ends in the report. Ctrl-C gives a partial one, once catch_interrupts() is called.
Report examine(const Solution& solution, const Plan& plan, const ExamProgress& progress);

}  // namespace jugbase
