#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "tester/campaign/haul.hpp"
#include "tester/checker/checker.hpp"

namespace jugbase {

/// Has a solution that is a function answer whole rows of targets, many rows in one process. What
/// looks wrong there is run again alone or in a short run, and reported from that.
class BulkPass {
 public:
  /// Runs each input alone, and adds the results to the haul.
  using RunAlone = std::function<void(std::vector<Input>)>;

  /// `limits` are those for one case. With `go_on` it has a result for every input; without, it
  /// only counts those that pass, and ends at the first fault.
  BulkPass(const Task& task, Runner& runner, const Limits& limits, bool go_on, Haul& haul)
      : task_(task),
        checker_(task),
        runner_(&runner),
        limits_(limits),
        go_on_(go_on),
        haul_(&haul) {}

  /// Each of `rows` stands for all the targets up to its own.
  void run(std::span<const Input> rows, const RunAlone& run_alone);

 private:
  [[nodiscard]] std::string request(std::span<const Input> rows) const;
  bool take_row(std::span<const Input> rows, std::string_view given);
  void confirm(std::span<const Input> rows, Result& result);
  bool blame_earlier_cases(std::span<const Input> rows, int last_target);

  Task task_;
  Checker checker_;
  Runner* runner_;
  Limits limits_;
  bool go_on_;
  Haul* haul_;
  bool confirmed_ = false;  ///< The haul has its first fault.
};

}  // namespace jugbase
