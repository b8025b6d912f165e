#include "tester/runners/process_runner.hpp"

#include <fmt/core.h>

#include <cstring>

#include "tester/drivers/protocol.hpp"
#include "tester/runners/diagnosis.hpp"
#include "tester/sandbox/machine.hpp"
#include "tester/sandbox/scratch_folder.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

// The names are all as long, since they are in the environment and so move the stack.
Access access_for(const Build& build, char kind, std::size_t number) {
  Access access = build.access;
  access.writable += fmt::format("-{}{:04}", kind, number);
  return access;
}

/// What a driver wrote in one turn.
struct Turn {
  std::vector<std::pair<std::string_view, float>> outputs;  ///< Each with its seconds.
  std::string farewell;
};

Turn read_turn(std::string_view bytes) {
  Turn turn;
  for (driver::Record record{}; bytes.size() >= sizeof(record); bytes.remove_prefix(record.size)) {
    std::memcpy(&record, bytes.data(), sizeof(record));
    bytes.remove_prefix(sizeof(record));
    if (record.size > bytes.size()) break;
    if (record.microseconds == driver::Record::kFarewell) {
      turn.farewell = bytes.substr(0, std::min(record.size, 200U));
      break;
    }
    turn.outputs.emplace_back(bytes.substr(0, record.size),
                              1e-6F * static_cast<float>(record.microseconds));
  }
  return turn;
}

std::string obstacle_of(const Turn& turn, const Ending& ending) {
  if (!turn.farewell.empty()) return turn.farewell;
  if (ending.past_a_limit()) return "comes close to the judge's limits";
  return ending.clean() ? "is linked statically, or for another processor" : "raises a signal";
}

}  // namespace

bool FastPath::open() const {
  const std::scoped_lock lock(mutex_);
  return open_;
}

std::string FastPath::obstacle() const {
  const std::scoped_lock lock(mutex_);
  return obstacle_;
}

void FastPath::close(std::string obstacle) {
  const std::scoped_lock lock(mutex_);
  open_ = false;
  obstacle_ = std::move(obstacle);
}

void FastPath::count_served(std::size_t inputs) {
  const std::scoped_lock lock(mutex_);
  served_ += inputs;
}

// A refusal costs two processes: the fresh one, and a new driver.
void FastPath::count_refusal(std::string obstacle) {
  const std::scoped_lock lock(mutex_);
  obstacle_ = std::move(obstacle);
  if (++refused_ >= served_ + 3) open_ = false;
}

ProcessRunner::ProcessRunner(const Task& task, const Build& build, FastPath& fast,
                             std::size_t number, const StopCheck& stop)
    : task_(task),
      build_(&build),
      fast_(&fast),
      checker_(task),
      fresh_(access_for(build, 'f', number), stop),
      driven_(access_for(build, 'd', number), stop) {}

Run ProcessRunner::run(std::span<const Input> cases, const Limits& limits) {
  const std::string input = framed(task_, cases);
  const fs::path stem = fresh_.folder() / task_.judge.file_stem;
  const bool has_files = !task_.judge.file_stem.empty();
  empty_folder(fresh_.folder());
  if (has_files) {
    create_folders(fresh_.folder());
    write_file(stem.native() + ".in", input);
  }
  Run run{.cases = {cases.begin(), cases.end()},
          .ending = fresh_.run(build_->launch, input, limits)};
  // Never through a link, which the program could point at a file that only we can see.
  const fs::path answer = stem.native() + ".out";
  const bool in_file = has_files && is_regular_file(symlink_status(answer));
  run.output = in_file ? read_file(answer) : fresh_.output();
  run.errors = fresh_.errors();
  rule(run, limits);
  if (run.failed() && !run.ending.past_a_limit() && !build_->checked) {
    require_healthy_machine(fresh_.folder(), run.errors + run.output.substr(0, 1000),
                            build_->limits.memory_bytes);
  }
  return run;
}

std::pair<Ending, std::string> ProcessRunner::run_text(std::string_view input,
                                                       const Limits& limits) {
  empty_folder(fresh_.folder());
  const Ending ending = fresh_.run(build_->launch, input, limits);
  return {ending, fresh_.output()};
}

void ProcessRunner::rule(Run& run, const Limits& limits) {
  const bool chance_status =
      build_->checked && run.ending.kind == Ending::Kind::exited && run.errors.empty();
  if (run.ending.clean() || chance_status) {
    std::vector<Ruling> rulings = run.cases.size() == 1
                                      ? std::vector{checker_.judge_alone(run.cases[0], run.output)}
                                      : checker_.judge(run.cases, run.output);
    const auto wrong = std::ranges::find_if(rulings, &Ruling::failed);
    if (wrong != rulings.end()) run.culprit = static_cast<std::size_t>(wrong - rulings.begin());
    run.ruling = std::move(wrong != rulings.end() ? *wrong : rulings.back());
    return;
  }
  run.ruling = ruling_on(run.ending, limits);
  // Only what a sanitizer or an assertion reports is held against a checked build.
  if (build_->checked && !run.ending.past_a_limit()) {
    const std::optional<Cause> cause = reported_cause(run.errors, build_->source_name);
    run.ruling.verdict =
        cause && !cause->lacks_room ? Verdict::undefined_behaviour : Verdict::not_run;
  }
}

std::vector<Result> ProcessRunner::run_each(std::span<const Input> inputs) {
  if (fast_->open()) return drive(inputs);
  driven_.close();
  return {result_of(run(inputs.first(1), build_->limits))};
}

std::vector<Result> ProcessRunner::drive(std::span<const Input> inputs) {
  constexpr std::size_t kMostInATurn = 4096;
  inputs = inputs.first(std::min(inputs.size(), kMostInATurn));
  std::string cases(task_.judge.file_stem);
  cases += '\0';
  for (const Input& input : inputs) (cases += framed(task_, {&input, 1})) += '\0';
  const bool is_new = !driven_.paused();
  if (is_new) empty_folder(driven_.folder());
  const Ending ending =
      driven_.drive(*build_->driver, cases, framed(task_, inputs.first(1)), build_->limits);
  const std::string bytes = driven_.results();
  Turn turn = read_turn(bytes);
  // Memory is noticed late, and may have been taken by any case of the turn, or by earlier turns.
  if (ending.kind == Ending::Kind::memory && (!turn.outputs.empty() || !is_new)) {
    if (inputs.size() > 1 || !is_new) {
      return drive(inputs.first(std::max<std::size_t>(turn.outputs.size() / 2, 1)));
    }
    turn.outputs.clear();
  }
  const bool paused = ending.kind == Ending::Kind::paused;
  // A limit may have been passed by the last case that ended, not only by the one after it.
  if (ending.past_a_limit() && !turn.outputs.empty()) turn.outputs.pop_back();
  turn.outputs.resize(std::min(turn.outputs.size(), inputs.size()));

  std::vector<Result> results;
  results.reserve(turn.outputs.size() + 1);
  for (const auto& [output, seconds] : turn.outputs) {
    const Input& input = inputs[results.size()];
    Ruling ruling = checker_.judge_alone(input, output);
    results.push_back(
        {input, ruling.verdict, std::move(ruling.answer), seconds, ruling.oddly_spaced});
  }
  fast_->count_served(results.size());
  if ((!paused || results.empty()) && results.size() < inputs.size()) {
    try {
      results.push_back(result_of(run(inputs.subspan(results.size(), 1), build_->limits)));
    } catch (const Stopped&) {
      if (results.empty()) throw;
      return results;
    }
    if (results.back().run->ending.clean()) fast_->count_refusal(obstacle_of(turn, ending));
  }
  return results;
}

}  // namespace jugbase
