#pragma once

#include <deque>

#include "tester/campaign/ledger.hpp"
#include "tester/inputs/schedule.hpp"
#include "tester/scheduling/job.hpp"

namespace jugbase {

/// The jobs that meet one obligation, in order. They start small and grow, and they are the same on
/// every machine. The plan must outlive the queue, and threads may not share it.
class JobQueue {
 public:
  JobQueue(const Plan& plan, const Traits& traits, const Obligation& obligation, Schedule schedule);

  [[nodiscard]] bool empty() const { return jobs_.empty(); }

  /// What the obligation will have cost by the end of the next job.
  [[nodiscard]] double cost_after_next() const { return jobs_.front().cost_after; }

  Job pop();

 private:
  struct Entry {
    double cost_after;
    Job job;
  };

  void refill();
  void add(Job::Method method, Cases cases, std::uint64_t credit, std::uint64_t charged_inputs);
  void add_long_runs(std::vector<Input> inputs, std::uint64_t credit);
  void add_rows();

  const Plan* plan_;
  Obligation obligation_;
  bool varies_hash_seed_;
  Schedule schedule_;
  InputStream rows_;
  std::uint64_t queued_ = 0;  ///< The total credit of the jobs that have been added.
  unsigned jobs_made_ = 0;
  std::deque<Entry> jobs_;
};

/// The next `count` rows of `stream`, or all that are left, each with `length` targets.
Cases take_rows(InputStream& stream, std::size_t count, int length);

}  // namespace jugbase
