#include "tester/runners/process_runner.hpp"

#include <fmt/format.h>

#include <cstring>

#include "support/quantity.hpp"
#include "tester/drivers/protocol.hpp"
#include "tester/runners/diagnosis.hpp"
#include "tester/runners/rows.hpp"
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

/// Only a function's `output` is sure to be written case by case.
std::string where_it_was(const Task& task, const Cases& cases, std::string_view output) {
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

// A refusal costs two processes: the plain one, and a new driver.
void FastPath::count_refusal(std::string obstacle) {
  const std::scoped_lock lock(mutex_);
  obstacle_ = std::move(obstacle);
  if (++refused_ >= served_ + 3) open_ = false;
}

ProcessRunner::ProcessRunner(const Task& task, const Build& build, unsigned hash_seed,
                             FastPath& fast, std::size_t number)
    : task_(task),
      build_(&build),
      hash_seed_(hash_seed),
      fast_(&fast),
      checker_(task),
      plain_(access_for(build, 'f', number)),
      driven_(access_for(build, 'd', number)) {}

Run ProcessRunner::run(const Cases& cases, const Limits& limits, const StopCheck& stop) {
  Run run = execute(cases, limits, stop);
  judge(run, limits);
  if (build_->kind != BuildKind::plain) {
    judge_checked(run);
  } else if (run.failed() && !run.ending.past_a_limit()) {
    require_healthy_machine(plain_.folder(), run.errors + run.output.substr(0, 1000),
                            build_->limits.memory_bytes);
  }
  return run;
}

std::vector<Result> ProcessRunner::answer_rows(const Cases& rows, const Limits& limits,
                                               const StopCheck& stop) {
  return results_of(task_, rows, answers_in(execute(rows, limits, stop).output));
}

std::vector<Result> ProcessRunner::run_each(std::span<const Input> inputs, const StopCheck& stop) {
  if (fast_->open()) return drive(inputs, stop);
  driven_.close();
  return {result_of(run({{inputs[0]}}, build_->limits, stop))};
}

void ProcessRunner::drop_driver(const Input& input) {
  fast_->close(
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

/// The run is not judged yet.
Run ProcessRunner::execute(const Cases& cases, const Limits& limits, const StopCheck& stop) try {
  const std::string input =
      cases.in_rows() ? request_for(task_, cases) : framed(task_, cases.list());
  const fs::path stem = plain_.folder() / task_.judge.file_stem;
  const bool has_files = !task_.judge.file_stem.empty();
  empty_folder(plain_.folder());
  if (has_files) {
    create_folders(plain_.folder());
    write_file(stem.native() + ".in", input);
  }
  if (task_.judge.runs_in_root) {
    create_folders(plain_.folder() / "dev");
    write_file(plain_.folder() / "dev/stdin", input);
  }
  Run run{.cases = cases,
          .setup = {build_->kind, hash_seed_},
          .ending = plain_.run(with_hash_seed(build_->launch), input, limits, stop)};
  // Never through a link, which the program could point at a file that only we can see.
  const fs::path answer = stem.native() + ".out";
  const bool in_file = has_files && is_regular_file(symlink_status(answer));
  run.output = in_file ? read_file(answer) : plain_.output();
  run.errors = plain_.errors();
  return run;
} catch (const Stopped&) {
  throw Stopped{where_it_was(task_, cases, build_->is_function ? plain_.output() : "")};
}

void ProcessRunner::judge(Run& run, const Limits& limits) {
  if (run.cases.in_rows()) {
    judge_rows(run);
  } else if (build_->is_function) {
    run.answered = static_cast<std::size_t>(std::ranges::count(run.output, '\n'));
  }
  if (run.failed()) return;
  // A void main leaves its status to chance, and only the plain build's status counts.
  const bool chance_status = build_->kind != BuildKind::plain &&
                             run.ending.kind == Ending::Kind::exited && run.errors.empty();
  if (!run.ending.clean() && !chance_status) {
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

// A checked build is accused of what a tool reports. A wrong output with garbage in unset memory
// keeps its verdict, as a suspicion for memcheck to confirm. Any other failure shows nothing.
void ProcessRunner::judge_checked(Run& run) const {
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
    const std::string said = telling_lines(run.errors, build_->names);
    if (!said.empty()) run.ruling.reason += fmt::format(" ({})", said.substr(0, said.find('\n')));
  }
}

std::vector<Result> ProcessRunner::drive(std::span<const Input> inputs, const StopCheck& stop) {
  constexpr std::size_t kMostInATurn = 4096;
  inputs = inputs.first(std::min(inputs.size(), kMostInATurn));
  std::string cases(task_.judge.file_stem);
  cases += '\0';
  for (const Input& input : inputs) (cases += framed(task_, {&input, 1})) += '\0';
  const bool is_new = !driven_.paused();
  if (is_new) empty_folder(driven_.folder());
  Ending ending;
  try {
    ending = driven_.drive(with_hash_seed(*build_->driver), cases, framed(task_, inputs.first(1)),
                           build_->limits, stop);
  } catch (const Stopped&) {
    const std::size_t done = read_turn(driven_.results()).outputs.size();
    throw Stopped{done < inputs.size() ? task_.problem.text(inputs[done]) : ""};
  }
  const std::string bytes = driven_.results();
  Turn turn = read_turn(bytes);
  // Memory is noticed late, and may have been taken by any case of the turn, or by earlier turns.
  if (ending.kind == Ending::Kind::memory && (!turn.outputs.empty() || !is_new)) {
    if (inputs.size() > 1 || !is_new) {
      return drive(inputs.first(std::max<std::size_t>(turn.outputs.size() / 2, 1)), stop);
    }
    turn.outputs.clear();
  }
  const bool paused = ending.kind == Ending::Kind::paused;
  // A limit may have been passed by the last case that ended, not only by the one after it.
  if (ending.past_a_limit() && !turn.outputs.empty()) {
    const bool was_quick = turn.outputs.back().second < build_->limits.cpu_seconds / 2;
    if (!ending.out_of_time() || !was_quick) turn.outputs.pop_back();
  }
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
    results.push_back(result_of(run({{inputs[results.size()]}}, build_->limits, stop)));
    if (results.back().run->ending.clean()) fast_->count_refusal(obstacle_of(turn, ending));
  }
  return results;
}

}  // namespace jugbase
