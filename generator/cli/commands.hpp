#pragma once

#include "cli/framework/program.hpp"

namespace jugbase::cli {

extern const Command kBuild, kSolve, kTest, kRecord, kCheck, kCases;

}  // namespace jugbase::cli
