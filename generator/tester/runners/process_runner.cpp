#include "tester/runners/process_runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "support/files.hpp"
#include "support/quantity.hpp"
#include "support/strings.hpp"
#include "tester/drivers/protocol.hpp"
#include "tester/runners/diagnosis.hpp"
#include "tester/runners/rows.hpp"
#include "tester/sandbox/machine.hpp"
#include "tester/sandbox/scratch_folder.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

// Gives a sandbox a working folder of its own. All the names have the same length, because they are
// in the environment, whose size decides where the program's stack starts.
Access access_for(const Build& build, char kind, std::size_t number) {
  Access access = build.access;
  access.writable += fmt::format("-{}{:04}", kind, number);
  return access;
}

struct CaseOutput {
  std::string_view text;
  float seconds = 0;
};

/// What a driver wrote in one time slice.
struct DriverOutput {
  std::vector<CaseOutput> cases;
  std::string reason_to_give_up;  ///< Empty if it gave none.
};

/// The result points into `bytes`.
DriverOutput read_records(std::string_view bytes) {
  DriverOutput output;
  for (driver::Record record{}; bytes.size() >= sizeof(record); bytes.remove_prefix(record.size)) {
    std::memcpy(&record, bytes.data(), sizeof(record));
    bytes.remove_prefix(sizeof(record));
    if (record.size > bytes.size()) break;
    if (record.microseconds == driver::Record::kGivesUp) {
      output.reason_to_give_up = bytes.substr(0, std::min(record.size, 200U));
      break;
    }
    output.cases.push_back(
        {bytes.substr(0, record.size), 1e-6F * static_cast<float>(record.microseconds)});
  }
  return output;
}

/// Why a driver ended, as words that follow "it". A clean exit means that it was never loaded.
std::string obstacle_of(const DriverOutput& output, const Ending& ending) {
  if (!output.reason_to_give_up.empty()) return output.reason_to_give_up;
  if (ending.past_a_limit()) return "comes close to the judge's limits";
  return ending.clean() ? "is linked statically, or for another processor" : "raises a signal";
}

/// Describes the cases that `output` has not answered. Only a function is sure to write each answer
/// before its next case, so for any other program `output` must be empty.
std::string unanswered_cases(const Task& task, const Cases& cases, std::string_view output) {
  const Cases left = cases.after(answers_in(output).size());
  if (left.empty()) return "";
  std::string first = task.problem.text(left[0]);
  if (left.size() == 1) return first;
  if (left.in_rows()) return first + " or a larger target";
  return fmt::format("a run of {} from {} on", counted(left.size(), "case"), first);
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

// A refusal costs two processes, a plain one and a new driver, and a served input saves one. So
// the driver is no longer worth using once it refuses clearly more inputs than it serves.
void FastPath::count_refusal(std::string obstacle) {
  const std::scoped_lock lock(mutex_);
  obstacle_ = std::move(obstacle);
  if (++refused_ >= served_ + 3) open_ = false;
}

ProcessRunner::ProcessRunner(const Task& task, const Build& build, unsigned hash_seed,
                             FastPath& fast_path, std::size_t number)
    : task_(task),
      build_(&build),
      hash_seed_(hash_seed),
      fast_path_(&fast_path),
      checker_(task),
      plain_sandbox_(access_for(build, 'f', number)),
      driver_sandbox_(access_for(build, 'd', number)) {}

Run ProcessRunner::run(const Cases& cases, const Limits& limits, const StopCheck& stop) {
  Run run = execute(cases, limits, stop);
  judge(run, limits);
  if (build_->kind != BuildKind::plain) {
    judge_checked_build(run);
  } else if (run.failed() && !run.ending.past_a_limit()) {
    require_healthy_machine(plain_sandbox_.folder(), run.errors + run.output.substr(0, 1000),
                            build_->limits.memory_bytes);
  }
  return run;
}

std::vector<Result> ProcessRunner::answer_rows(const Cases& rows, const Limits& limits,
                                               const StopCheck& stop) {
  return results_of(task_, rows, answers_in(execute(rows, limits, stop).output));
}

std::vector<Result> ProcessRunner::run_each(std::span<const Input> inputs, const StopCheck& stop) {
  if (fast_path_->open()) return drive(inputs, stop);
  driver_sandbox_.close();
  return {result_of(run({{inputs[0]}}, build_->limits, stop))};
}

void ProcessRunner::drop_driver(const Input& input) {
  fast_path_->close(
      fmt::format("gives {} another result in another run, so it may depend on unset memory, "
                  "clocks or chance",
                  task_.problem.text(input)));
}

Launch ProcessRunner::with_hash_seed(Launch launch) const {
  if (build_->takes_hash_seed) {
    launch.environment.push_back(fmt::format("PYTHONHASHSEED={}", hash_seed_));
  }
  return launch;
}

/// Runs `cases` in a plain process, and leaves the run to be judged.
Run ProcessRunner::execute(const Cases& cases, const Limits& limits, const StopCheck& stop) try {
  const std::string input =
      cases.in_rows() ? request_for(task_, cases) : framed(task_, cases.list());
  const fs::path stem = plain_sandbox_.folder() / task_.judge.file_stem;
  const bool has_files = !task_.judge.file_stem.empty();
  empty_folder(plain_sandbox_.folder());
  if (has_files) {
    create_folders(plain_sandbox_.folder());
    write_file(stem.native() + ".in", input);
  }
  if (task_.judge.runs_in_root) {
    create_folders(plain_sandbox_.folder() / "dev");
    write_file(plain_sandbox_.folder() / "dev/stdin", input);
  }
  Run run{.cases = cases,
          .setup = {build_->kind, hash_seed_},
          .ending = plain_sandbox_.run(with_hash_seed(build_->launch), input, limits, stop)};
  // A link is not followed, since the program could point it at a file outside the sandbox.
  const fs::path answer = stem.native() + ".out";
  const bool in_file = has_files && is_regular_file(symlink_status(answer));
  run.output = in_file ? read_file(answer) : plain_sandbox_.output();
  run.errors = plain_sandbox_.errors();
  return run;
} catch (const Stopped&) {
  throw Stopped{unanswered_cases(task_, cases, build_->is_function ? plain_sandbox_.output() : "")};
}

void ProcessRunner::judge(Run& run, const Limits& limits) {
  if (run.cases.in_rows()) {
    judge_rows(run);
  } else if (build_->is_function) {
    run.answered = static_cast<std::size_t>(std::ranges::count(run.output, '\n'));
  }
  if (run.failed()) return;
  // A void main exits with an arbitrary status, which may differ between builds. So a checked
  // build's status is ignored if it printed no error.
  const bool ignores_status = build_->kind != BuildKind::plain &&
                              run.ending.kind == Ending::Kind::exited && run.errors.empty();
  if (!run.ending.clean() && !ignores_status) {
    run.ruling = ruling_on(run.ending, limits);
  } else if (!run.cases.in_rows()) {
    judge_output(run);
  } else if (run.answered < run.cases.size()) {
    run.ruling = Ruling::failure(Verdict::bad_format, "it exits before it has answered");
  }
}

// A function answers each case before it sees the next, so a wrong answer ends the run there.
void ProcessRunner::judge_rows(Run& run) {
  const std::string answers = answers_in(std::exchange(run.output, ""));
  run.answered = first_wrong_answer(task_, run.cases, answers);
  if (run.answered == std::min(answers.size(), run.cases.size())) return;
  const Notation& notation = task_.judge.notation;
  const char given = answers[run.answered];
  run.output = given == '1' ? notation.closing : given == '0' ? notation.no_answer : "?";
  run.culprit = run.answered;
  run.cases = run.cases.first(run.answered + 1);
  run.ending = {};
  run.ruling = checker_.judge_alone(run.cases.back(), run.output);
}

void ProcessRunner::judge_output(Run& run) {
  std::vector<Ruling> rulings = run.cases.size() == 1
                                    ? std::vector{checker_.judge_alone(run.cases[0], run.output)}
                                    : checker_.judge(run.cases.list(), run.output);
  const auto wrong = std::ranges::find_if(rulings, &Ruling::failed);
  if (wrong != rulings.end()) run.culprit = static_cast<std::size_t>(wrong - rulings.begin());
  run.ruling = std::move(wrong != rulings.end() ? *wrong : rulings.back());
}

// A checked build has undefined behaviour only if a tool reports it. A wrong output from the
// sanitized build keeps its verdict: it may come from the garbage that this build puts in unset
// memory, which memcheck can confirm later. Any other failure shows nothing about the program.
void ProcessRunner::judge_checked_build(Run& run) const {
  const bool is_memcheck = build_->kind == BuildKind::memcheck;
  if (is_memcheck) {
    run.cause = unset_memory_cause(run.errors, build_->names);
  } else if (!run.ending.clean()) {
    run.cause = reported_cause(run.errors, build_->names);
  }
  if (run.cause && !run.cause->lacks_room) {
    run.ruling = Ruling::failure(Verdict::undefined_behaviour, run.cause->what);
    run.culprit.reset();
  } else if (run.failed() && (is_memcheck || !run.culprit)) {
    run.ruling.verdict = Verdict::not_run;
    const std::string messages = informative_lines(run.errors, build_->names);
    if (!messages.empty()) {
      run.ruling.reason += fmt::format(" ({})", first_line(messages));
    }
  }
}

/// Gives `inputs` to the driver for one time slice. If the driver ends, a plain process takes the
/// first input that has no result, and decides its verdict.
std::vector<Result> ProcessRunner::drive(std::span<const Input> inputs, const StopCheck& stop) {
  constexpr std::size_t kMaxCasesInSlice = 4096;
  inputs = inputs.first(std::min(inputs.size(), kMaxCasesInSlice));
  std::string cases(task_.judge.file_stem);
  cases += '\0';
  for (const Input& input : inputs) {
    cases += framed(task_, {&input, 1});
    cases += '\0';
  }
  const bool is_new = !driver_sandbox_.paused();
  if (is_new) empty_folder(driver_sandbox_.folder());
  Ending ending;
  try {
    ending = driver_sandbox_.drive(with_hash_seed(*build_->driver), cases,
                                   framed(task_, inputs.first(1)), build_->limits, stop);
  } catch (const Stopped&) {
    const std::size_t done = read_records(driver_sandbox_.results()).cases.size();
    throw Stopped{done < inputs.size() ? task_.problem.text(inputs[done]) : ""};
  }
  const std::string bytes = driver_sandbox_.results();
  DriverOutput output = read_records(bytes);
  std::vector<CaseOutput>& finished = output.cases;
  // Memory is measured only now and then, so any case that this driver has run may have taken too
  // much. A new driver tries fewer cases, until just one can be to blame.
  if (ending.kind == Ending::Kind::memory && (!finished.empty() || !is_new)) {
    if (inputs.size() > 1 || !is_new) {
      return drive(inputs.first(std::max<std::size_t>(finished.size() / 2, 1)), stop);
    }
    finished.clear();
  }
  // The last case that finished may itself have passed the limit. Its output is trusted only if
  // the limit was on time, and the case was clearly quick.
  if (ending.past_a_limit() && !finished.empty()) {
    const bool was_quick = finished.back().seconds < build_->limits.cpu_seconds / 2;
    if (!ending.out_of_time() || !was_quick) finished.pop_back();
  }
  finished.resize(std::min(finished.size(), inputs.size()));

  std::vector<Result> results;
  results.reserve(finished.size() + 1);
  for (const auto& [text, seconds] : finished) {
    const Input& input = inputs[results.size()];
    Ruling ruling = checker_.judge_alone(input, text);
    results.push_back(
        {input, ruling.verdict, std::move(ruling.answer), seconds, ruling.oddly_spaced});
  }
  fast_path_->count_served(results.size());
  const bool paused = ending.kind == Ending::Kind::paused;
  if ((!paused || results.empty()) && results.size() < inputs.size()) {
    results.push_back(result_of(run({{inputs[results.size()]}}, build_->limits, stop)));
    if (results.back().run->ending.clean()) {
      fast_path_->count_refusal(obstacle_of(output, ending));
    }
  }
  return results;
}

}  // namespace jugbase
