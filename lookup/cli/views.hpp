#pragma once

#include "puzzle/judge_text.hpp"
#include "puzzle/route_writer.hpp"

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
  explicit ExplainView(const Task& task)
      : task_(task), writer_(puzzle_of(task.problem, task.problem.samples[0])) {}

  void print(const Input& input, Row answer, Text& text);

 private:
  Task task_;
  RouteWriter writer_;
  Route route_;
};

/// One JSON object a line.
class JsonView {
 public:
  JsonView(const Problem& problem, bool with_routes)
      : problem_(&problem),
        with_routes_(with_routes),
        writer_(puzzle_of(problem, problem.samples[0])) {}

  void print(const Input& input, Row answer, Text& text);

 private:
  const Problem* problem_;
  bool with_routes_;
  RouteWriter writer_;
  Route route_;
};

}  // namespace jugbase::cli
