#pragma once

#include "tester/campaign/campaign.hpp"
#include "tester/runners/compiled_solution.hpp"

namespace jugbase {

/// The notes that go with a verdict: how the program was run, what may still trouble a judge, and
/// any common mistake behind its fault. It may run the failing case again to confirm one.
std::vector<std::string> notes_on(const Findings& findings, const CompiledSolution& program,
                                  const Scheduler& scheduler);

}  // namespace jugbase
