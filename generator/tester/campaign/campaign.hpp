#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>

#include "puzzle/catalog.hpp"
#include "tester/runners/runner.hpp"
#include "tester/sandbox/sandbox.hpp"

namespace jugbase {

inline constexpr int kMaxTimeouts = 20;
inline constexpr double kDefaultBudget = 60;

/// What to try a solution on, and how.
struct Plan {
  Task task;
  int limit;
  int threads;
  std::vector<Input> only{};   ///< The cases of one run, in place of every input.
  std::set<Input> suspects{};  ///< To try before the probes, where a run has one case.
  double budget = 0;           ///< In seconds; 0 for none.
  bool all = false;            ///< Go on after a fault.
  bool keep_cells = false;     ///< Fill Findings::rows.
  bool fresh = false;
  bool sanitize = false;

  /// The inputs within the limit.
  [[nodiscard]] std::uint64_t total() const {
    return task.problem.layout.input_count(static_cast<std::uint64_t>(limit));
  }
  /// The inputs that a proof takes: those, or the judge's if they are more.
  [[nodiscard]] std::uint64_t proof_total() const {
    return task.problem.layout.input_count(
        static_cast<std::uint64_t>(std::max(limit, task.judge.limit)));
  }
};

struct Findings {
  std::uint64_t checked = 0;
  std::uint64_t failures = 0;
  int timeouts = 0;
  std::optional<Result> smallest;
  bool smallest_proven = false;  ///< Every smaller input passed.
  std::map<std::uint64_t, std::vector<Cell>> rows;
};

/// Is told the share of the work that is done, by one thread at a time.
using CampaignProgress = std::function<void(double done)>;

/// Makes a thread's runner, whose sandbox is to obey the StopCheck.
using RunnerMaker = std::function<std::unique_ptr<Runner>(std::size_t thread, StopCheck)>;

/// Tries the probes, then every other input in order; after a fault, only the smaller ones. Results
/// count in the order in which their cases were handed out, so they do not depend on the threads.
/// It returns what it has as soon as `stop` says so.
Findings run_campaign(const Plan& plan, const RunnerMaker& make_runner, const StopCheck& stop,
                      const CampaignProgress& progress);

}  // namespace jugbase
