#pragma once

#include "tester/campaign/examiner.hpp"

// The ways to show what became of a solution.
namespace jugbase::cli {

/// All that its author needs to mend it.
std::string full_report(const Solution& solution, const Plan& plan, const Report& report);

/// One line.
std::string report_row(const Solution& solution, const Plan& plan, const Report& report);

std::string report_json(const Solution& solution, const Plan& plan, const Report& report);

/// "mine.cpp:15: index 100 out of bounds"
std::string cause_text(const Solution& solution, const Cause& cause);

}  // namespace jugbase::cli
