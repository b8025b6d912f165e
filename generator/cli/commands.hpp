#pragma once

#include "cli/framework/program.hpp"

// Each of these declares one command of `jugbase-gen`.
namespace jugbase::cli {

/// What `check` returns if it cannot do its job, since 2 means a malformed output there.
inline constexpr int kCheckFailed = 3;

void add_build(CLI::App& app);
void add_solve(CLI::App& app);
void add_test(CLI::App& app);
void add_record(CLI::App& app);
void add_check(CLI::App& app);
void add_cases(CLI::App& app);

}  // namespace jugbase::cli
