#pragma once

#include "tester/runners/run.hpp"

// All that a campaign knows of a solution. Tests put scripts in place of the processes.
namespace jugbase {

/// Runs one build and judges its output. Its methods throw Stopped once `stop` says so. One a
/// thread.
class Runner {
 public:
  virtual ~Runner() = default;

  /// What one case may take.
  [[nodiscard]] virtual Limits limits() const = 0;

  /// Gives all of `cases` to one plain process.
  virtual Run run(const Cases& cases, const Limits& limits, const StopCheck& stop) = 0;

  /// Gives rows to one plain process, and returns a result for each case that it answers.
  virtual std::vector<Result> answer_rows(const Cases& rows, const Limits& limits,
                                          const StopCheck& stop) = 0;

  /// Runs each of the first few `inputs` alone, under the driver if it can: at least one, in order.
  virtual std::vector<Result> run_each(std::span<const Input> inputs, const StopCheck& stop) = 0;

  /// Keeps every runner of this build from using the driver again, since it misjudged `input`.
  virtual void drop_driver(const Input& input) = 0;
};

/// What decides the obligations of a proof.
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
  bool still_owed = true;  ///< Not if the user's own command cannot make one.
};

/// The solution under test, with all its builds.
class Subject {
 public:
  virtual ~Subject() = default;

  [[nodiscard]] virtual Traits traits() const = 0;

  /// Waits until a checked build is compiled. It may be called again, but not during a run.
  virtual std::optional<Unavailable> prepare(BuildKind build) = 0;

  /// For a build that is prepared. No two runners that exist at once have the same `thread`.
  virtual std::unique_ptr<Runner> new_runner(const Setup& setup, std::size_t thread) = 0;
};

}  // namespace jugbase
