#include "tester/campaign/ledger.hpp"

#include <fmt/format.h>

#include "support/quantity.hpp"
#include "tester/inputs/schedule.hpp"

namespace jugbase {
namespace {

/// Adds what the plain build or the sanitized one owes.
void add_obligations(Ledger& ledger, BuildKind build, const Plan& plan, const Traits& traits) {
  constexpr std::uint64_t kSanitizedLongRuns = 5000;
  std::uint64_t wanted = plan.wanted();
  const bool is_sampled = build == BuildKind::sanitized && !plan.sanitize;
  const bool in_one_pass = traits.is_function && !is_sampled && wanted == plan.total();
  if (in_one_pass) ledger.push_back({Check::one_pass, build, wanted});
  if (in_one_pass || is_sampled) wanted = std::min(wanted, Schedule::kSample);
  ledger.push_back({Check::alone, build, wanted});
  if (build == BuildKind::plain && traits.has_driver) {
    const std::uint64_t processes = traits.starts_slowly ? 24 : 500;
    ledger.push_back({Check::plain_processes, build, std::min(wanted, processes)});
  }
  if (plan.task.judge.framing != Framing::single) {
    ledger.push_back(
        {Check::long_runs, build, is_sampled ? std::min(wanted, kSanitizedLongRuns) : wanted});
  }
}

Ledger runnable_obligations(const Plan& plan, const Traits& traits) {
  const std::uint64_t wanted = plan.wanted();
  Ledger ledger;
  if (!plan.only.empty()) {
    ledger.push_back({Check::given_run, BuildKind::plain, wanted});
    if (traits.has_checked_builds) {
      ledger.push_back({Check::given_run, BuildKind::sanitized, wanted});
      ledger.push_back({Check::given_run, BuildKind::memcheck, wanted});
    }
    return ledger;
  }
  add_obligations(ledger, BuildKind::plain, plan, traits);
  if (traits.has_checked_builds) {
    add_obligations(ledger, BuildKind::sanitized, plan, traits);
    // Valgrind takes over half a second to start. Six inputs are about one of each hard kind.
    const std::uint64_t hard = plan.task.judge.framing == Framing::single ? 6 : 32;
    ledger.push_back({Check::hard_inputs, BuildKind::memcheck, std::min(wanted, hard)});
  }
  return ledger;
}

}  // namespace

double Obligation::cost() const {
  // Memcheck has few inputs, and all of them together cost as much as 1,024 plain ones.
  if (build == BuildKind::memcheck) return 1024.0 / static_cast<double>(owed);
  double plain = 1;
  if (check == Check::one_pass) plain = 1.0 / 64;
  if (check == Check::plain_processes) plain = 16;
  if (check == Check::long_runs) plain = 2;
  return build == BuildKind::sanitized ? 2 * plain : plain;
}

std::string Obligation::name() const {
  constexpr std::array kChecks{"inputs alone", "one pass",        "plain processes", "long runs",
                               "hard inputs",  "the given cases", "the other inputs"};
  constexpr std::array kBuilds{"", " with the sanitizers", " under memcheck"};
  return std::string(kChecks.at(static_cast<std::size_t>(check))) +
         kBuilds.at(static_cast<std::size_t>(build));
}

Ledger obligations_of(const Plan& plan, const Traits& traits) {
  Ledger ledger = runnable_obligations(plan, traits);
  for (Obligation& obligation : std::span(ledger).subspan(1)) {
    // A recording needs only the widest obligation, and the check that the driver answers truly.
    const bool checks_driver = obligation.check == Check::plain_processes;
    if (plan.recording && !checks_driver) obligation.obstacle = "record leaves that to test";
  }
  if (!plan.only.empty() || plan.wanted() < plan.proof_total()) {
    const char* const option = !plan.only.empty()             ? "--case"
                               : plan.wanted() < plan.total() ? "--count"
                                                              : "--limit";
    ledger.push_back({.check = Check::left_out,
                      .build = BuildKind::plain,
                      .owed = plan.proof_total(),
                      .obstacle = fmt::format("{} leaves them out", option)});
  }
  return ledger;
}

SharedRun first_fault(const Ledger& ledger) {
  const auto failed = std::ranges::find(ledger, Obligation::Status::failed, &Obligation::status);
  return failed != ledger.end() ? failed->fault : nullptr;
}

Verdict verdict_on(const Run& fault) {
  return fault.setup.build == BuildKind::plain ? fault.ruling.verdict
                                               : Verdict::undefined_behaviour;
}

Verdict verdict_of(const Ledger& ledger) {
  if (const SharedRun fault = first_fault(ledger)) return verdict_on(*fault);
  const auto is_untried = [](const Obligation& obligation) { return obligation.tried == 0; };
  if (std::ranges::all_of(ledger, is_untried)) return Verdict::not_run;
  const auto passed = std::ranges::count(ledger, Obligation::Status::passed, &Obligation::status);
  return passed == std::ssize(ledger) ? Verdict::correct : Verdict::no_fault_found;
}

std::string what_is_left(const Obligation& obligation) {
  std::string text = fmt::format("{}: {}", obligation.name(), obligation.obstacle);
  if (obligation.tried == 0) return text;
  return fmt::format("{}, after {} of {}", text, grouped(obligation.tried),
                     counted(obligation.owed, "input"));
}

double share_done(const Ledger& ledger) {
  double done = 0;
  double owed = 0;
  for (const Obligation& obligation : ledger) {
    const std::uint64_t inputs = obligation.obstacle.empty() ? obligation.owed : obligation.tried;
    done += obligation.cost() * static_cast<double>(obligation.tried);
    owed += obligation.cost() * static_cast<double>(inputs);
  }
  return done / std::max(owed, 1.0);
}

double seconds_to_prove(const Plan& plan, const Traits& traits, const Ledger& measured) {
  const auto pace_of = [&](Check check, BuildKind build) -> std::optional<double> {
    for (const Obligation& done : measured) {
      if (done.check != check || done.build != build || done.tried == 0) continue;
      return done.seconds / static_cast<double>(done.tried);
    }
    return std::nullopt;
  };
  const double alone = pace_of(Check::alone, BuildKind::plain).value_or(0);
  double seconds = 0;
  for (const Obligation& obligation : runnable_obligations(plan, traits)) {
    const double guess = alone * std::max(obligation.cost(), 1.0);
    seconds += pace_of(obligation.check, obligation.build).value_or(guess) *
               static_cast<double>(obligation.owed);
  }
  return seconds / plan.threads;
}

}  // namespace jugbase
