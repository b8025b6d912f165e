#pragma once

#include <memory>

#include "tester/checker/checker.hpp"

namespace jugbase {

/// A run of a fresh process that failed on its last case.
struct Fault {
  std::vector<Input> cases;  ///< Several if the last one passes alone, or if not `narrowed`.
  Ruling ruling;
  std::string expected;
  std::string output;  ///< Its start, if it is huge.
  std::string errors;  ///< The telling lines of its standard error.
  bool narrowed = true;
};

struct Result {
  Input input;
  Verdict verdict;
  Cell cell;
  std::shared_ptr<const Fault> fault{};  ///< At least for the first failure that a run returns.

  [[nodiscard]] bool failed() const { return verdict != Verdict::correct; }
};

/// Thrown in place of Stopped by a run that has seen a fault, and was still narrowing it down.
struct StoppedAtFault {
  Result result;
};

/// Runs a solution on cases and judges it. One a thread.
class Runner {
 public:
  virtual ~Runner() = default;

  /// How many cases it is best given at a time.
  [[nodiscard]] virtual std::size_t appetite() const = 0;

  /// The results of the first few `cases`, in order: at least one.
  virtual std::vector<Result> run(std::span<const Input> cases) = 0;
};

}  // namespace jugbase
