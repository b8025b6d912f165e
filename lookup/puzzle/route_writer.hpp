#pragma once

#include "puzzle/route.hpp"
#include "support/text.hpp"

namespace jugbase {

/// Writes routes as text or JSON. It prepares the names of the moves once, so one writer is quick
/// for millions of routes. It serves any puzzle with the same names and no wider numbers.
class RouteWriter {
 public:
  explicit RouteWriter(const Puzzle& puzzle);

  /// A table of the moves and the levels. Past `most` moves, those in the middle are left out.
  void append_table(const Route& route, Text& text, std::size_t most = SIZE_MAX) const;

  /// A list with an object for each step.
  void append_json(const Route& route, Text& text) const;

  /// The names of the vessels, and some levels, in the columns of that table.
  [[nodiscard]] const std::string& column_names() const { return column_names_; }
  void append_levels(const Levels& levels, Text& text) const;

 private:
  /// What comes before the levels of a step, in each form.
  struct Lead {
    Snippet table;
    Snippet json;
  };

  static std::size_t place_of(Move move) {
    const auto number = [](std::size_t vessel) { return std::min(vessel, kMaxVessels); };
    return number(move.from) * (kMaxVessels + 1) + number(move.to);
  }
  char* put_levels(char* at, const Levels& levels) const;

  std::size_t vessels_;
  std::size_t column_width_;
  std::string column_names_;
  std::vector<Lead> leads_;  ///< By place_of.
};

}  // namespace jugbase
