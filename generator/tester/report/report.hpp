#pragma once

#include "tester/examiner/examiner.hpp"

// What became of a solution, for a person to read.
namespace jugbase::cli {

/// The verdict, with all the details. It is for a solution that is tested by itself.
std::string full_report(const Solution& solution, const Plan& plan, const Report& report);

/// One line and any notes, for one solution among many.
std::string report_row(const Solution& solution, const Plan& plan, const Report& report);

/// What a `no-fault-found` still lacks.
std::vector<std::string> unproved(const Report& report);

inline double megabytes(std::uint64_t bytes) { return static_cast<double>(bytes) / (1 << 20); }

}  // namespace jugbase::cli
