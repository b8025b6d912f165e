#include "tester/campaign/bulk_pass.hpp"

#include <algorithm>

#include "puzzle/input_order.hpp"
#include "puzzle/judge_text.hpp"
#include "solvers/formula.hpp"
#include "tester/runners/diagnosis.hpp"

namespace jugbase {
namespace {

constexpr std::size_t kTarget = 2;

/// The last `count` inputs of `rows`, of which the last row ends at `last_target`.
std::vector<Input> last_inputs(std::span<const Input> rows, int last_target, std::size_t count) {
  std::vector<Input> inputs;
  for (auto row = rows.rbegin(); row != rows.rend() && inputs.size() < count; ++row) {
    Input input = *row;
    if (row == rows.rbegin()) input[kTarget] = last_target;
    for (; input[kTarget] > 0 && inputs.size() < count; --input[kTarget]) inputs.push_back(input);
  }
  std::ranges::reverse(inputs);
  return inputs;
}

/// A fault that only the whole of a long process shows.
Run elusive(Run run) {
  run.ruling.reason += ", after other cases in one process, though not in any shorter run";
  return run;
}

}  // namespace

void BulkPass::run(std::span<const Input> rows, const RunAlone& run_alone) {
  while (!rows.empty()) {
    const auto [ending, output] = runner_->run_text(request(rows), limits_);
    std::size_t done = 0;
    for (std::string_view rest = output; done < rows.size();) {
      const std::size_t targets = as_size(rows[done][kTarget]);
      if (rest.size() <= targets) break;
      if (!take_row(rows.first(++done), rest.substr(0, targets))) return;
      rest.remove_prefix(targets + 1);
    }
    if (done == rows.size()) return;

    // It ended inside a row: by a fault in one case, or by the sum of many cases' time or memory.
    const std::span started = rows.first(done + 1);
    const Input last = started.back();
    const std::size_t known = haul_->results.size();
    run_alone(inputs_for(task_.problem, last, last[kTarget]));
    bool failed = std::ranges::any_of(std::span(haul_->results).subspan(known), &Result::failed);
    if (!failed && !haul_->together.fault) {
      failed = blame_earlier_cases(started, last[kTarget]);
      if (!failed && !ending.past_a_limit()) {
        haul_->together = {elusive({{last}, ending, ruling_on(ending, limits_)}), true};
        failed = true;
      }
    }
    if (failed && !go_on_) return;
    if (std::ranges::count(haul_->results, Verdict::time_limit, &Result::verdict) >= kMaxTimeouts) {
      return;
    }
    rows = rows.subspan(done + 1);
  }
}

std::string BulkPass::request(std::span<const Input> rows) const {
  std::vector<Input> lines(rows.begin(), rows.end());
  for (Input& line : lines) line[kTarget] = -line[kTarget];
  return framed(task_, lines);
}

/// Judges the last of `rows`, and returns whether to go on.
bool BulkPass::take_row(std::span<const Input> rows, std::string_view given) {
  // A search would take longer than most solutions. A test holds the two equal on every input.
  const std::string right = reachable_totals(task_.problem.jugs(rows.back()), rows.back()[kTarget]);
  std::size_t place = 0;
  if (!go_on_) {
    place = given == right
                ? given.size()
                : static_cast<std::size_t>(std::ranges::mismatch(given, right).in1 - given.begin());
    haul_->passed += place;
  }
  for (Input input = rows.back(); place < given.size(); ++place) {
    input[kTarget] = static_cast<int>(place) + 1;
    const Verdict verdict = given[place] == right[place] ? Verdict::correct : Verdict::wrong_answer;
    haul_->results.push_back({input, verdict, {given[place] == '1' ? kYes : kNone}});
    if (verdict == Verdict::correct) continue;
    if (!std::exchange(confirmed_, true)) confirm(rows, haul_->results.back());
    if (!go_on_) return false;
  }
  return true;
}

void BulkPass::confirm(std::span<const Input> rows, Result& result) {
  // The fault stands even if time runs out here.
  const Notation& notation = task_.judge.notation;
  const std::string given(result.answer[0] == kYes ? notation.closing : notation.no_answer);
  const Run seen{.cases = {result.input},
                 .ruling = checker_.judge_alone(result.input, given),
                 .output = given};
  result.run = std::make_shared<const Run>(seen);

  Result alone = result_of(runner_->run({&result.input, 1}, limits_));
  if (alone.failed()) {
    result.run = std::move(alone.run);
    return;
  }
  result.run = std::make_shared<const Run>(elusive(seen));
  if (blame_earlier_cases(rows, result.input[kTarget])) result.run = nullptr;
}

bool BulkPass::blame_earlier_cases(std::span<const Input> rows, int last_target) {
  constexpr double kSecondsACase = 1e-5;
  for (const std::size_t count : {2'000U, 200'000U}) {
    const std::vector<Input> cases = last_inputs(rows, last_target, count);
    haul_->together = LongRuns(task_, *runner_, limits_, kSecondsACase).examine(cases);
    haul_->together.excesses.clear();
    if (haul_->together.fault || cases.size() < count) break;
  }
  return haul_->together.fault.has_value();
}

}  // namespace jugbase
