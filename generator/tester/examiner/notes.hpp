#pragma once

#include "tester/campaign/campaign.hpp"
#include "tester/runners/compiled_solution.hpp"

namespace jugbase {

/// What to say beside the verdict: how the program was run, what may still trouble a judge, and the
/// common slips that an experiment shows to be behind its fault.
std::vector<std::string> notes_on(const Findings& findings, const CompiledSolution& program,
                                  const Scheduler& scheduler);

}  // namespace jugbase
