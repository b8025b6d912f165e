#pragma once

#include "tester/examiner/examiner.hpp"

// The words for a solution's fault, which all forms of the report share.
namespace jugbase::cli {

/// "on 6 2 4 after 4 1 3"
std::string where_it_fails(const Problem& problem, const Run& fault);

/// Why the run fails, in one line.
std::string reason_of(const Run& fault);

/// "mine.cpp:15: index 100 out of bounds", or nothing if no cause is known.
std::string cause_text(const Report& report);

/// A right output, to compare with that of the run.
std::string expected_output(const Task& task, const Run& fault);

/// The shell command that shows the report's fault again. The report must have one.
std::string repeating_command(const Solution& solution, const Plan& plan, const Report& report);

/// All that an author needs to mend the report's fault. The report must have one.
std::string fault_details(const Solution& solution, const Plan& plan, const Report& report);

}  // namespace jugbase::cli
