#pragma once

#include "tester/examiner/examiner.hpp"

namespace jugbase {

/// Compiles some sources and runs the plan on them.
using Trial = std::function<Report(const Sources&, const Language&)>;

/// The report of `trial`, unless it blames the solution for a failure of this machine's: a package
/// that is not installed, our version of the language, or a toolchain that fails a known-good
/// program too. That is `not-run`, with the cause and the cure.
Report judge_fairly(const Sources& sources, const Language& language, const Plan& plan,
                    const Trial& trial);

}  // namespace jugbase
