#pragma once

#include "cli/pictures/svg.hpp"
#include "puzzle/route.hpp"

namespace jugbase::cli {

struct Captions {
  std::string title;
  std::string subtitle{};
  std::vector<std::string> headings{};  ///< None, or one for each route.
};

/// The vessels and their levels after each move. A long route shows its start and its end. With no
/// route, it shows the start.
Svg vessels_picture(const Puzzle& puzzle, std::span<const Route> routes, const Captions& captions);

}  // namespace jugbase::cli
