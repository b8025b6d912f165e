#pragma once

#include "puzzle/forced_walk.hpp"
#include "puzzle/verdict.hpp"
#include "support/text.hpp"

// Inputs and answers as a judge writes them.
namespace jugbase {

/// The whole input of one run.
std::string framed(const Task& task, std::span<const Input> cases);

/// An answer in one line, without its moves: "6", "impossible", "9859 62", "crash".
std::string summary(const Task& task, Row answer);

/// Writes exactly what the judge expects.
class AnswerPrinter {
 public:
  explicit AnswerPrinter(const Task& task);

  /// Of two routes, it takes that from jug `on_ties`.
  void print(const Input& input, Row answer, Text& text, std::uint8_t on_ties = 0) const;

 private:
  [[nodiscard]] char* put_moves(char* at, const ForcedWalk& walk) const;

  Task task_;
  /// For each source jug, the lines of a drop and of a fill, each with the pour that follows it.
  std::array<std::array<Snippet, 2>, 2> steps_;
};

}  // namespace jugbase
