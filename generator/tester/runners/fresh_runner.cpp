#include "tester/runners/fresh_runner.hpp"

#include "tester/runners/diagnosis.hpp"
#include "tester/sandbox/scratch_folder.hpp"

namespace jugbase {

namespace fs = std::filesystem;

FreshRunner::FreshRunner(const Task& task, Words command, const Limits& limits,
                         std::unique_ptr<Sandbox> sandbox, bool also_alone)
    : task_(task),
      command_(std::move(command)),
      limits_(limits),
      sandbox_(std::move(sandbox)),
      also_alone_(also_alone),
      checker_(task) {}

std::vector<Result> FreshRunner::run(std::span<const Input> cases) {
  cases = cases.first(std::min(cases.size(), appetite()));
  if (cases.size() == 1) return {run_alone(cases[0])};
  Trial trial = attempt(cases, limits_);
  try {
    return trial.broke || also_alone_ ? take_apart(cases, trial) : settle(cases, trial);
  } catch (const Stopped&) {
    // A batch's time limit is not yet a fault: see take_apart.
    if (!trial.failed() || trial.rulings[0].verdict == Verdict::time_limit) throw;
    trial.keep_first_failure();
    throw StoppedAtFault{result_of(cases, trial, false)};
  }
}

/// The results of a batch whose output can be read.
std::vector<Result> FreshRunner::settle(std::span<const Input> cases, Trial trial) {
  std::vector<Result> results;
  for (const Ruling& ruling : trial.rulings) {
    results.push_back({cases[results.size()], ruling.verdict, ruling.cell});
  }
  if (const auto wrong = std::ranges::find_if(results, &Result::failed); wrong != results.end()) {
    trial.rulings.resize(static_cast<std::size_t>(wrong - results.begin()) + 1);
    *wrong = shrink(cases.first(trial.rulings.size()), trial);
  }
  return results;
}

Result FreshRunner::run_alone(const Input& input) {
  return result_of({&input, 1}, attempt({&input, 1}, limits_));
}

FreshRunner::Trial FreshRunner::attempt(std::span<const Input> cases, const Limits& limits) {
  const std::string input = framed(task_, cases);
  const fs::path stem = sandbox_->folder() / task_.judge.file_stem;
  const bool has_files = !task_.judge.file_stem.empty();
  empty_folder(sandbox_->folder());
  if (has_files) write_file(stem.native() + ".in", input);

  const Ending ending = sandbox_->run(command_, input, limits);
  // Never through a link, which the program could point at a file that only we can see.
  const fs::path answer = stem.native() + ".out";
  const bool in_file = has_files && is_regular_file(symlink_status(answer));
  std::string output = in_file ? read_file(answer) : sandbox_->output();

  std::vector<Ruling> rulings =
      ending.clean() ? checker_.judge(cases, output) : std::vector{ruling_on(ending, limits)};
  // Once words are missing or extra, the rulings before may be on other cases' words.
  const bool broke = !ending.clean() || rulings.back().verdict == Verdict::bad_format;
  if (broke) rulings.erase(rulings.begin(), rulings.end() - 1);
  std::string errors = rulings.back().failed() ? telling_lines(sandbox_->errors()) : "";
  return {std::move(rulings), broke, ending.cpu_seconds, std::move(output), std::move(errors)};
}

/// Runs the cases of a batch alone, and returns the results up to the one that it failed on.
std::vector<Result> FreshRunner::take_apart(std::span<const Input> cases, Trial batch) {
  std::vector<Result> results;
  Limits together = limits_;
  for (const Input& input : cases) {
    const Trial trial = attempt({&input, 1}, limits_);
    results.push_back(result_of({&input, 1}, trial));
    if (results.back().failed()) return results;
    together.cpu_seconds += 2 * trial.cpu_seconds;
  }
  // Each passes alone. The time limit is for one case, so the batch may just be a sum of slow ones.
  if (batch.rulings[0].verdict == Verdict::time_limit) batch = attempt(cases, together);
  if (!batch.failed()) return results;

  for (std::size_t passing = 1; results.size() - passing > 1;) {
    const std::size_t middle = (passing + results.size()) / 2;
    if (Trial trial = attempt(cases.first(middle), together); trial.failed()) {
      results.resize(middle);
      batch = std::move(trial);
    } else {
      passing = middle;
    }
  }
  batch.keep_first_failure();
  results.back() = shrink(cases.first(results.size()), std::move(batch));
  return results;
}

/// The last of `cases` failed in `trial`. Shows it alone, else after one other, else after all.
Result FreshRunner::shrink(std::span<const Input> cases, Trial trial) {
  if (Result alone = run_alone(cases.back()); alone.failed()) return alone;
  constexpr std::size_t kPairs = 16;
  for (std::size_t back = 2; back <= std::min(cases.size(), kPairs + 1); ++back) {
    const std::array pair{cases[cases.size() - back], cases.back()};
    if (Result result = result_of(pair, attempt(pair, limits_)); result.failed()) return result;
  }
  if (!trial.broke) {
    if (Trial again = attempt(cases, limits_); again.rulings.back().failed()) {
      trial = std::move(again);
    }
  }
  return result_of(cases, trial);
}

/// The result of the last of `cases`.
Result FreshRunner::result_of(std::span<const Input> cases, const Trial& trial, bool narrowed) {
  constexpr std::size_t kKeptOutput = 1 << 20;
  const Ruling& ruling = trial.rulings.back();
  Result result{cases.back(), ruling.verdict, ruling.cell};
  if (result.failed()) {
    std::string output = trial.output.substr(0, kKeptOutput);
    result.fault = std::make_shared<const Fault>(Fault{{cases.begin(), cases.end()},
                                                       ruling,
                                                       checker_.expected(cases, output),
                                                       std::move(output),
                                                       trial.errors,
                                                       narrowed});
  }
  return result;
}

}  // namespace jugbase
