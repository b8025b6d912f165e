#pragma once

#include <span>
#include <string>

#include "cli/pictures/svg.hpp"
#include "solvers/walkthrough.hpp"

namespace jugbase::cli {

/// The vessels and their levels after each move. A long route shows its start and its end.
/// `headings` are empty, or has one for each route.
Svg vessels_picture(const Walkthrough& walkthrough, std::string_view title,
                    std::span<const std::string> headings);

}  // namespace jugbase::cli
