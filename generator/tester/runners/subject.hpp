#pragma once

#include "tester/runners/run.hpp"

// A campaign sees a solution only through these interfaces, so tests can give it a simulated one.
namespace jugbase {

/// Runs one build and judges its output. Its methods throw Stopped once `stop` says so. Threads
/// may not share a runner.
class Runner {
 public:
  virtual ~Runner() = default;

  /// The limits for one case.
  [[nodiscard]] virtual Limits limits() const = 0;

  /// Gives all of `cases` to one plain process.
  virtual Run run(const Cases& cases, const Limits& limits, const StopCheck& stop) = 0;

  /// Gives rows to one plain process, and returns a result for each case that it answers.
  virtual std::vector<Result> answer_rows(const Cases& rows, const Limits& limits,
                                          const StopCheck& stop) = 0;

  /// Runs `inputs` in order, each as the only case of its run, under the driver if it can. It may
  /// stop early, but it returns at least one result.
  virtual std::vector<Result> run_each(std::span<const Input> inputs, const StopCheck& stop) = 0;

  /// Keeps every runner of this build from using the driver again, since it misjudged `input`.
  virtual void drop_driver(const Input& input) = 0;
};

/// The facts about a solution that decide the obligations of its proof.
struct Traits {
  bool is_function = false;
  bool has_driver = false;
  bool has_checked_builds = false;
  bool starts_slowly = false;  ///< Each process starts an interpreter or a virtual machine.
  bool takes_hash_seed = false;
};

/// Why there is no checked build of some kind.
struct Unavailable {
  std::string reason;
  /// Whether the proof is incomplete without it. It is waived if the user's own compile command
  /// cannot make such a build.
  bool still_owed = true;
};

/// The solution under test, with all its builds.
class Subject {
 public:
  virtual ~Subject() = default;

  [[nodiscard]] virtual Traits traits() const = 0;

  /// Waits until a checked build is compiled. It may be called again, but not during a run.
  virtual std::optional<Unavailable> prepare(BuildKind build) = 0;

  /// The build must be prepared. Runners that exist at the same time must differ in `thread`.
  virtual std::unique_ptr<Runner> new_runner(const Setup& setup, std::size_t thread) = 0;
};

}  // namespace jugbase
