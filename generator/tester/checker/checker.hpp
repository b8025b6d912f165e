#pragma once

#include "puzzle/judge_text.hpp"
#include "puzzle/verdict.hpp"
#include "solvers/solver.hpp"
#include "tester/checker/tokens.hpp"

namespace jugbase {

/// What became of one case.
struct Ruling {
  Verdict verdict = Verdict::correct;
  Answer answer{};       ///< What a table would record: the program's answer, or how it failed.
  std::string reason{};  ///< Why it fails, as printable text.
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
/// Each thread needs its own.
class Checker {
 public:
  explicit Checker(const Task& task) : task_(task), oracle_(task.problem) {}

  /// A ruling for each of the legal `cases`, up to the first whose output cannot be read.
  std::vector<Ruling> judge(std::span<const Input> cases, std::string_view output);

  /// The ruling on the output of a run that has one case.
  Ruling judge_alone(const Input& input, std::string_view output);

  /// An output that is right. Of two shortest routes, it takes the one that starts by filling the
  /// same jug as the `actual` output does.
  std::string expected(std::span<const Input> cases, std::string_view actual = "");

 private:
  Ruling take_case(const Input& input, Tokens& tokens, bool last);
  /// Reads one case's output into the members below, and returns what is malformed, if anything.
  std::string read(Tokens& tokens, const Answer& right, bool last);
  [[nodiscard]] Answer given_answer() const;
  [[nodiscard]] Ruling rule_on_answer(const Input& input, const Answer& right) const;
  [[nodiscard]] Ruling rule_on_moves(const Input& input, Answer given) const;
  [[nodiscard]] GoalTest goal_of(const Input& input) const;
  [[nodiscard]] std::string review_moves(const Input& input, Cell fewest) const;
  [[nodiscard]] std::string first_wrong_move(const Input& input, Cell fewest) const;

  Task task_;
  Oracle oracle_;

  // What the output says for the latest case. They are members so that their memory is reused.
  bool says_no_answer_ = false;
  Answer numbers_;
  std::vector<Move> moves_;
};

}  // namespace jugbase
