#include "tester/campaign/explanation.hpp"

#include <fmt/format.h>

#include <csignal>

namespace jugbase {
namespace {

std::optional<Run> sanitized_run_with_cause(const Run& like, Scheduler& scheduler) {
  if (scheduler.prepare(BuildKind::sanitized)) return std::nullopt;
  const Setup setup{BuildKind::sanitized};
  const double seconds = seconds_to_repeat(like, 10);
  std::optional<Run> run = scheduler.run_once(setup, like.cases, seconds);
  const bool signalled = like.ending.kind == Ending::Kind::signalled;
  // With its own, larger stack it does not show an overflow of the judge's.
  if (run && !run->cause && signalled && like.ending.code == SIGSEGV) {
    run = scheduler.run_once(setup, like.cases, seconds, scheduler.limits().stack_bytes);
  }
  if (!run || !run->cause) return std::nullopt;
  const bool may_lack_room = signalled || like.ruling.verdict == Verdict::memory_limit;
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
  for (unsigned seed = Setup::kUsualHashSeed; seed < Setup::kUsualHashSeed + 6; ++seed) {
    const std::optional<bool> fails = fails_with(seed);
    if (fails == true && seed == Setup::kUsualHashSeed) explanation.needs_hash_seed = false;
    if (fails == true) continue;
    if (fails == false && fails_with(own) == true) {
      explanation.cause = {"",
                           fmt::format("it fails with PYTHONHASHSEED={} and passes with {}, so it "
                                       "depends on the order of a set of strings",
                                       own, seed)};
    }
    break;
  }
  return explanation;
}

}  // namespace

std::optional<Run> checked_run_with_cause(const Run& like, Scheduler& scheduler) {
  if (!scheduler.traits().has_checked_builds) return std::nullopt;
  if (std::optional<Run> run = sanitized_run_with_cause(like, scheduler)) return run;
  if (scheduler.prepare(BuildKind::memcheck)) return std::nullopt;
  std::optional<Run> run =
      scheduler.run_once({BuildKind::memcheck}, like.cases, seconds_to_repeat(like, 200));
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
