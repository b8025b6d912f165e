#pragma once

#include "puzzle/judge_text.hpp"
#include "puzzle/verdict.hpp"
#include "solvers/solver.hpp"
#include "tester/checker/tokens.hpp"

namespace jugbase {

/// What became of one case.
struct Ruling {
  Verdict verdict = Verdict::correct;
  Answer answer{};            ///< What a table would record: the program's, or its failure.
  std::string reason{};       ///< Printable.
  std::string route_fault{};  ///< What else is wrong with its route, if anything.
  bool oddly_spaced = false;  ///< Its words are right, but not the white space between them.

  static Ruling failure(Verdict verdict, std::string reason, std::string route_fault = "") {
    return {verdict, {failure_cell(verdict)}, std::move(reason), std::move(route_fault)};
  }
  [[nodiscard]] std::string text() const {
    return route_fault.empty() ? reason : reason + "; " + route_fault;
  }
  [[nodiscard]] bool failed() const { return verdict != Verdict::correct; }
};

/// Decides whether a judge would accept an output. It replays moves, so any right route passes.
/// One a thread.
class Checker {
 public:
  explicit Checker(const Task& task) : task_(task), oracle_(task.problem) {}

  /// A ruling for each of the legal `cases`, up to the first whose output cannot be read.
  std::vector<Ruling> judge(std::span<const Input> cases, std::string_view output);

  /// The ruling on the output of a run that has one case.
  Ruling judge_alone(const Input& input, std::string_view output);

  /// An output that is right. Of two shortest routes, it takes the one that `like` starts on.
  std::string expected(std::span<const Input> cases, std::string_view like = "");

 private:
  /// Reads one case's output into numbers_ and moves_, and returns what is malformed, if anything.
  std::string read(Tokens& tokens, const Answer& right, bool last);
  Ruling take_case(const Input& input, Tokens& tokens, bool last);
  Ruling rule(const Input& input, const Answer& right);
  [[nodiscard]] GoalTest goal_of(const Input& input) const;
  [[nodiscard]] std::string review_moves(const Input& input, Cell fewest) const;
  [[nodiscard]] std::string first_wrong_move(const Input& input, Cell fewest) const;

  Task task_;
  Oracle oracle_;
  bool gave_up_ = false;  ///< The output is the word for "no answer".
  Answer numbers_;
  std::vector<Move> moves_;
};

}  // namespace jugbase
