#pragma once

#include "cli/framework/program.hpp"

namespace jugbase::cli {

extern const Command kQuery, kDiff, kInfo, kStats, kVerify, kExport;

}  // namespace jugbase::cli
