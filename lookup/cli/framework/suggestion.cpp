#include "cli/framework/suggestion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace jugbase {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> costs(to.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = costs[0]++;
    for (std::size_t i = 0; i < to.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i] ? 0 : 1);
      diagonal = std::exchange(costs[i + 1], std::min({replaced, costs[i] + 1, costs[i + 1] + 1}));
    }
  }
  return costs.back();
}

}  // namespace

std::string suggestion(std::string_view typed, std::span<const std::string_view> names) {
  const auto distance = [typed](std::string_view name) { return edit_distance(typed, name); };
  const std::string_view nearest = std::ranges::min(names, {}, distance);
  return distance(nearest) <= 2 ? fmt::format("; did you mean {}?", nearest) : "";
}

}  // namespace jugbase
