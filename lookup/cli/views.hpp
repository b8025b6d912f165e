#pragma once

#include "puzzle/judge_text.hpp"

// The ways to show an answer, beside the judge's own AnswerPrinter. Each appends the text of a
// case.
namespace jugbase::cli {

/// The count of moves alone, -1, or a recorded failure. It takes the counts of several cases too.
struct CountView {
  static void print(const Input& /*input*/, Row counts, Text& text) {
    char* at = text.room(kSlack * counts.size());
    for (const Cell count : counts) {
      at = count >= kNone ? put(at, count, '\n') : put(at, word_for(count), '\n');
    }
    text.end_at(at);
  }
};

/// An answer as CSV, with `separator` between its numbers.
inline char* put_answer(char* at, Row answer, char separator) {
  const bool has_numbers = answer.empty() || answer[0] >= kNone;
  return has_numbers ? put_list(at, answer, separator) : put(at, word_for(answer[0]));
}

/// The answer without its moves, which a recorded table does not have.
struct SummaryView {
  Task task;

  void print(const Input& /*input*/, Row answer, Text& text) const {
    text.append(summary(task, answer) + '\n');
  }
};

/// The levels after each move, or why there is no route.
class ExplainView {
 public:
  explicit ExplainView(const Task& task);

  void print(const Input& input, Row answer, Text& text) const;

 private:
  Task task_;
  std::string columns_;
  std::array<Snippet, kJugMoves.size()> moves_;
};

/// One JSON object a line.
class JsonView {
 public:
  JsonView(const Task& task, bool with_routes);

  void print(const Input& input, Row answer, Text& text) const;

 private:
  const Problem* problem_;
  bool with_routes_;
  std::array<Snippet, kJugMoves.size()> moves_;
};

}  // namespace jugbase::cli
