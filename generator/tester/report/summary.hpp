#pragma once

#include <map>

#include "tester/examiner/examiner.hpp"

// Reports on a whole class.
namespace jugbase::cli {

inline constexpr std::string_view kCsvHeader =
    "solution,verdict,checked,total,smallest,smallest_proven,cause,seconds,notes,unproved\n";

std::string report_csv(const Solution& solution, const Plan& plan, const Report& report);

/// "3 solutions: 2 correct, 1 crash"
std::string totals(const std::map<Verdict, std::size_t>& verdicts);

}  // namespace jugbase::cli
