#pragma once

#include <deque>
#include <map>

#include "tester/campaign/crew.hpp"
#include "tester/campaign/recording.hpp"
#include "tester/inputs/schedule.hpp"

namespace jugbase {

struct Findings {
  std::uint64_t checked = 0;  ///< The inputs that it ran alone.
  std::uint64_t failures = 0;
  int timeouts = 0;
  std::shared_ptr<const Run> smallest;  ///< It fails on its last case.
  bool narrowed = true;                 ///< No case of that run was found needless.
  bool smallest_proven = false;         ///< Every smaller input passed.
  std::vector<Excess> excesses;
  std::optional<Input> oddly_spaced;
  // The most that one case took in a fresh process.
  double slowest_seconds = 0;
  std::uint64_t peak_bytes = 0;
  std::shared_ptr<Recording> recording;  ///< If the plan asks for one.
};

/// Is told how many more inputs are done, by one thread at a time.
using CampaignProgress = std::function<void(std::uint64_t inputs)>;

/// The search for one build's smallest fault. Each step returns what it has as soon as time is up.
class Campaign {
 public:
  Campaign(const Plan& plan, const Limits& limits, const RunnerMaker& make_runner, StopCheck stop,
           CampaignProgress progress);

  [[nodiscard]] const Findings& findings() const { return findings_; }

  /// Tries the first `count` inputs of the schedule, up to the first fault unless the plan says
  /// all. Where the judge sends many cases a run, inputs meet long runs before they run alone.
  void search(std::uint64_t count);

  /// For a solution that is a function: tries every input in order, many in one process, up to the
  /// smallest fault unless the plan says all. It counts them in place of those that search() tried.
  void pass_in_bulk();

  /// Tries the cases of one run, which are outside the schedule.
  void try_run(const std::vector<Input>& cases);

  /// After a fault, looks for smaller ones where they are likely. It then tries at most `count`
  /// smaller inputs, smallest first, to prove that there is no other.
  void minimize(std::uint64_t count);

  /// Has fresh processes repeat the inputs that were slowest under the driver.
  void time_the_slowest();

  /// The highest limit up to which every input has passed.
  [[nodiscard]] int covered_limit() const;

  /// The seconds that an input of the judge's whole range takes, by a trial whose last and largest
  /// round takes at least `seconds`. Nothing if time runs out, or an input fails.
  std::optional<double> pace(double seconds, bool in_bulk);

 private:
  [[nodiscard]] Schedule rest_of_schedule() const;
  void shrink(std::uint64_t most);
  bool finds_smaller(std::vector<Input> inputs);
  void run_jobs(const std::function<std::optional<Job>()>& next, bool counted);
  void try_jobs(std::deque<Job> jobs, bool counted);
  void take(const Result& result, bool counted);
  void take(const LongRuns::Findings& together);
  void keep_if_smallest(std::shared_ptr<const Run> fault);
  [[nodiscard]] bool settled() const;
  [[nodiscard]] bool fails_alone() const;

  const Plan* plan_;
  const Problem* problem_;
  CampaignProgress progress_;
  Crew crew_;
  Findings findings_;
  std::uint64_t unbroken_ = 0;  ///< How far the schedule has been run without a gap.
  bool in_bulk_ = false;        ///< That is now the order of inputs, and not the schedule.
  bool has_gap_ = false;
  bool new_fault_ = false;
  double total_seconds_ = 0;
  std::uint64_t timed_ = 0;
  std::multimap<float, Input> slowest_;
};

}  // namespace jugbase
