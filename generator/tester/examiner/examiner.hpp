#pragma once

#include "tester/campaign/campaign.hpp"
#include "tester/languages/solution.hpp"

namespace jugbase {

/// All that is known about one solution. Its text is safe to print, except for `diagnostics`.
struct Report {
  Verdict verdict = Verdict::not_run;
  std::string message{};      ///< Why it did not compile or run.
  std::string diagnostics{};  ///< All that the compiler printed, if it failed.
  Findings findings{};
  std::string errors{};  ///< The most useful lines of the failing run's standard error.
  std::vector<std::string> notes{};
  Traits traits{};
  Limits limits{};  ///< The judge's limits for the solution's language.
  bool limits_are_guessed = false;
  std::string_view runner{};  ///< "fast" or "fresh", if it ran.
  double seconds = 0;         ///< The time that the runs took, without compiling.

  [[nodiscard]] bool passes() const {
    return verdict == Verdict::correct || verdict == Verdict::no_fault_found;
  }
  [[nodiscard]] const Run* fault() const { return findings.smallest.fault.get(); }
};

/// Compiles a solution in a scratch folder and runs the plan on it. Whatever goes wrong with the
/// solution ends in the report. Ctrl-C gives a partial one, once catch_interrupts() is called.
Report examine(const Solution& solution, const Plan& plan, const CampaignProgress& progress);

}  // namespace jugbase
