#pragma once

#include "tester/runners/run.hpp"

// A row is a run of cases that differ only in their targets. The main program around a function
// reads and answers rows in a compact text, which callers/README.md describes.
namespace jugbase {

/// The input that asks for `rows`.
std::string request_for(const Task& task, const Cases& rows);

/// The caller's `output` as a 1 or a 0 for each case, up to its last whole line.
std::string answers_in(std::string_view output);

/// The index of the first of `answers` that is wrong, or their count if none is.
std::size_t first_wrong_answer(const Task& task, const Cases& rows, std::string_view answers);

/// A result for each of `answers`.
std::vector<Result> results_of(const Task& task, const Cases& rows, std::string_view answers);

}  // namespace jugbase
