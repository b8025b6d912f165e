#pragma once

#include "tester/campaign/campaign.hpp"
#include "tester/languages/compiler.hpp"
#include "tester/runners/diagnosis.hpp"

// Why a solution failed, by experiment and never by guess, and what to say beside a pass.
namespace jugbase {

/// Runs another build on the cases of `like`. If Ctrl-C comes first, the run has passed.
Run run_once(const Build& build, const Task& task, const Run& like);

/// What the `checked` build reported in its own `run`, or warned of if the output was wrong.
std::optional<Cause> cause_in(const Run& run, const Build& checked);

/// What the `checked` build says of a `fault` of the plain one.
std::optional<Cause> cause_of(const Run& fault, const Build& plain, const Build& checked,
                              const Task& task);

/// Whether the solution fares better on the cases of `fault` when freopen does nothing.
bool freopen_is_to_blame(const Run& fault, Compiler& compiler, const Task& task);
std::string freopen_hint(const Judge& judge);

/// What may still trouble a judge, although it is no fault.
std::vector<std::string> notes_on_pass(const Findings& findings, const Limits& limits,
                                       const Task& task);

}  // namespace jugbase
