#include "tester/campaign/explanation.hpp"

#include <fmt/format.h>

#include <csignal>

namespace jugbase {
namespace {

std::optional<Run> sanitized_run_with_cause(const Run& original, Scheduler& scheduler) {
  if (scheduler.prepare(BuildKind::sanitized)) return std::nullopt;
  const Setup setup{BuildKind::sanitized};
  const double seconds = seconds_to_repeat(original, 10);
  std::optional<Run> run = scheduler.run_once(setup, original.cases, seconds);
  const bool signalled = original.ending.kind == Ending::Kind::signalled;
  // The sanitized build has a larger stack, which hides an overflow. So try the judge's size too.
  if (run && !run->cause && signalled && original.ending.code == SIGSEGV) {
    run = scheduler.run_once(setup, original.cases, seconds, scheduler.limits().stack_bytes);
  }
  if (!run || !run->cause) return std::nullopt;
  // The sanitizers need more memory, so running out is a cause only if the original may have too.
  const bool may_lack_room = signalled || original.ruling.verdict == Verdict::memory_limit;
  return !run->cause->lacks_room || may_lack_room ? run : std::nullopt;
}

Explanation blame_hash_seed(const Run& fault, Scheduler& scheduler) {
  const unsigned own = fault.setup.hash_seed;
  Explanation explanation{.needs_hash_seed = own != Setup::kUsualHashSeed};
  if (fault.ending.out_of_time()) return explanation;
  const auto fails_with = [&](unsigned seed) -> std::optional<bool> {
    const std::optional<Run> run =
        scheduler.run_once({BuildKind::plain, seed}, fault.cases, seconds_to_repeat(fault, 10));
    return run ? std::optional(run->failed()) : std::nullopt;
  };
  // The seed is the cause if another seed passes, and the fault's own seed then fails again.
  unsigned seed = Setup::kUsualHashSeed;
  std::optional<bool> fails = fails_with(seed);
  if (fails == true) explanation.needs_hash_seed = false;
  while (fails == true && seed < Setup::kUsualHashSeed + 5) fails = fails_with(++seed);
  if (fails == false && fails_with(own) == true) {
    explanation.cause = {"",
                         fmt::format("it fails with PYTHONHASHSEED={} and passes with {}, so it "
                                     "depends on the order of a set of strings",
                                     own, seed)};
  }
  return explanation;
}

}  // namespace

std::optional<Run> checked_run_with_cause(const Run& original, Scheduler& scheduler) {
  if (!scheduler.traits().has_checked_builds) return std::nullopt;
  if (std::optional<Run> run = sanitized_run_with_cause(original, scheduler)) return run;
  if (scheduler.prepare(BuildKind::memcheck)) return std::nullopt;
  std::optional<Run> run =
      scheduler.run_once({BuildKind::memcheck}, original.cases, seconds_to_repeat(original, 200));
  return run && run->cause ? run : std::nullopt;
}

Explanation explain(const Run& fault, Scheduler& scheduler) {
  if (fault.cause) return {fault.cause};
  if (scheduler.traits().takes_hash_seed) return blame_hash_seed(fault, scheduler);
  const std::optional<Run> checked = checked_run_with_cause(fault, scheduler);
  return {checked ? checked->cause : std::nullopt};
}

double seconds_to_repeat(const Run& run, double slowdown) {
  return 2 + (run.ending.past_a_limit() ? 0 : std::min(slowdown * run.ending.cpu_seconds, 20.0));
}

}  // namespace jugbase
