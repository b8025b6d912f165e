#pragma once

#include "tester/examiner/examiner.hpp"

namespace jugbase {

/// Compiles some sources and runs the plan on them.
using TestRun = std::function<Report(const Sources&, const Language&)>;

/// Returns the report of `test_run`, unless that blames the solution for a fault of this machine's:
/// a package that is not installed, our version of the language, or a toolchain that fails a
/// known-good program too. The verdict is then `not-run`, with the cause and the cure. It may call
/// `test_run` again, without an import or in an older version of the language.
Report judge_fairly(const Sources& sources, const Language& language, const Plan& plan,
                    const TestRun& test_run);

}  // namespace jugbase
