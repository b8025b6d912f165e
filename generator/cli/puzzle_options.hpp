#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/framework/command_line.hpp"
#include "solvers/plain_search.hpp"

namespace jugbase::cli {

/// The options that describe a puzzle of the user's own. The accessors are for after parse(), and
/// throw if the options make no puzzle.
class PuzzleOptions {
 public:
  struct Aim {
    std::function<bool(std::span<const int>)> is_goal;
    std::string words;  ///< "4 in one jug"
  };

  explicit PuzzleOptions(CommandLine& line);

  [[nodiscard]] bool given() const { return jugs_ || start_ || goal_ || cost_ || tap_; }
  [[nodiscard]] Puzzle puzzle() const;
  [[nodiscard]] Aim aim(const Puzzle& puzzle) const;

 private:
  std::optional<std::string> jugs_;
  std::optional<std::string> start_;
  std::optional<std::string> goal_;
  std::optional<std::string> cost_;
  bool tap_ = false;
};

}  // namespace jugbase::cli
