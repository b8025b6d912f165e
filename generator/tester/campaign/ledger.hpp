#pragma once

#include "tester/runners/subject.hpp"
#include "tester/scheduling/plan.hpp"

// A proof is a list of obligations, and the verdict is a function of that list alone.
// docs/testing.md says what each is for.
namespace jugbase {

/// The ways in which a build is run.
enum class Check {
  alone,            ///< Each input from a fresh start, under the driver if there is one.
  one_pass,         ///< A function answers every input in order, millions in one process.
  plain_processes,  ///< Each input alone, both under the driver and with none loaded.
  long_runs,        ///< Many cases in a process: ascending, descending, shuffled and repeated.
  hard_inputs,      ///< The first few inputs, in as few processes as the judge's format allows.
  given_run,        ///< The cases of --case, in one process.
  left_out,         ///< The inputs that the plan does not try. It is never run.
};

struct Obligation {
  enum class Status { passed, failed, open };

  Check check;
  BuildKind build;
  std::uint64_t owed;       ///< It must run this many inputs, from the start of their order.
  std::uint64_t tried = 0;  ///< How many of them have been run, with no gap.
  SharedRun fault{};
  std::string obstacle{};  ///< Why it cannot be finished, if it cannot.
  double seconds = 0;      ///< The time that all the threads together have spent on it.

  [[nodiscard]] Status status() const {
    if (fault) return Status::failed;
    return tried == owed && obstacle.empty() ? Status::passed : Status::open;
  }

  /// Roughly what one input costs, where running one alone in the plain build costs 1. The campaign
  /// spends alike on each obligation, so a cheap one gets through more inputs.
  [[nodiscard]] double cost() const;

  /// "long runs with the sanitizers"
  [[nodiscard]] std::string name() const;
};

/// The plain build's obligations come first. The first obligation of each build is its *widest*,
/// the one that takes the most inputs.
using Ledger = std::vector<Obligation>;

/// What a proof of such a program owes, with nothing tried yet.
Ledger obligations_of(const Plan& plan, const Traits& traits);

/// The fault of the first obligation that has failed, or null.
SharedRun first_fault(const Ledger& ledger);

/// The verdict that a failing run earns. Any fault of a checked build is undefined behaviour.
Verdict verdict_on(const Run& fault);

/// The verdict is `correct` exactly if every obligation has passed.
Verdict verdict_of(const Ledger& ledger);

/// What an open obligation lacks, in a short text.
std::string what_is_left(const Obligation& obligation);

/// The share of the ledger's cost that is behind it, from 0 to 1. An obligation that has met an
/// obstacle counts as finished.
double share_done(const Ledger& ledger);

/// How long all the obligations of `plan` would take, at the pace of those in `measured`.
double seconds_to_prove(const Plan& plan, const Traits& traits, const Ledger& measured);

}  // namespace jugbase
