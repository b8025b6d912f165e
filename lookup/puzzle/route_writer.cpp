#include "puzzle/route_writer.hpp"

#include <fmt/format.h>

namespace jugbase {
namespace {

using namespace std::literals;

/// No step takes more bytes, in either form.
constexpr std::size_t kStepSize = kSlack + (kMaxVessels + 1) * kNumberSize;

/// Puts a number that is not negative at the right of a column of at most 16 places.
char* put_aligned(char* at, int number, std::size_t width) {
  // The digits are counted by adding comparisons, since branches on them would be mispredicted.
  std::size_t digits = 1U + static_cast<unsigned>(number > 9) + static_cast<unsigned>(number > 99) +
                       static_cast<unsigned>(number > 999);
  for (int rest = number; rest > 9999; rest /= 10) ++digits;
  put(at, "                "sv);
  return put(at + std::max(width, digits) - digits, number);
}

}  // namespace

RouteWriter::RouteWriter(const Puzzle& puzzle)
    : vessels_(puzzle.vessels),
      column_width_(
          std::max<std::size_t>(std::to_string(std::ranges::max(puzzle.capacities)).size() + 1, 6)),
      leads_(place_of({kTap, kTap})) {
  for (const std::string_view name : puzzle.names.first(vessels_)) {
    column_names_ += fmt::format("{:>{}}", name, column_width_);
  }
  column_names_ += '\n';
  // The names of moves are our own, and hold nothing that JSON must escape.
  for (const Move move : puzzle.moves()) {
    const std::string name = puzzle.name_of(move);
    leads_[place_of(move)] = {Snippet(fmt::format("  {:<9}", name)),
                              Snippet(fmt::format(R"({{"move":"{}","levels":[)", name))};
  }
}

void RouteWriter::append_table(const Route& route, Text& text, std::size_t most) const {
  const std::size_t count = route.steps.size();
  char* at = text.room(kStepSize * (std::min(count, most) + 3));
  at = put(at, "                "sv, std::string_view(column_names_), "       start    "sv);
  at = put_levels(at, route.start);
  for (std::size_t step = 0; step < count; ++step) {
    if (count > most && step == most / 2) {
      at = put(at, "  ...\n"sv);
      step = count - most / 2;
    }
    const auto& [move, levels] = route.steps[step];
    at = put(put_aligned(at, static_cast<int>(step + 1), 5), leads_[place_of(move)].table);
    at = put_levels(at, levels);
  }
  text.end_at(at);
}

void RouteWriter::append_json(const Route& route, Text& text) const {
  char* at = put(text.room(kStepSize * (route.steps.size() + 1)), '[');
  const std::size_t vessels = vessels_;
  for (const auto& [move, levels] : route.steps) {
    at = put(at, leads_[place_of(move)].json);
    at = put(put_list(at, std::span(levels).first(vessels), ','), "]},"sv);
  }
  text.end_at(put(route.steps.empty() ? at : at - 1, ']'));
}

void RouteWriter::append_levels(const Levels& levels, Text& text) const {
  text.end_at(put_levels(text.room(kStepSize), levels));
}

char* RouteWriter::put_levels(char* at, const Levels& levels) const {
  const std::size_t width = column_width_;
  for (const int level : std::span(levels).first(vessels_)) at = put_aligned(at, level, width);
  return put(at, '\n');
}

}  // namespace jugbase
