#pragma once

#include "tester/examiner/examiner.hpp"

// The ways to show what became of a solution.
namespace jugbase::cli {

/// All that its author needs to mend it.
std::string full_report(const Solution& solution, const Plan& plan, const Report& report);

/// One line.
std::string report_row(const Solution& solution, const Plan& plan, const Report& report);

std::string report_json(const Solution& solution, const Plan& plan, const Report& report);

/// "mine.cpp:15: index 100 out of bounds", or nothing if no cause is known.
std::string cause_text(const Report& report);

/// What a `no-fault-found` still lacks.
std::vector<std::string> unproved(const Report& report);

/// A fault that is still being shrunk, in a few words.
std::string fault_so_far(const Problem& problem, const Run& fault);

}  // namespace jugbase::cli
