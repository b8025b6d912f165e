#pragma once

#include "tester/examiner/examiner.hpp"

// What became of a solution, as one line for a script or a spreadsheet.
namespace jugbase::cli {

std::string report_json(const Solution& solution, const Plan& plan, const Report& report);

inline constexpr std::string_view kCsvHeader =
    "solution,verdict,checked,total,smallest,smallest_proven,cause,seconds,notes,unproved\n";

std::string report_csv(const Solution& solution, const Plan& plan, const Report& report);

}  // namespace jugbase::cli
