#include "tester/checker/checker.hpp"

#include <fmt/format.h>

#include <charconv>
#include <optional>

#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"

namespace jugbase {
namespace {

/// Judges compare text, so only the plain spelling is a number: neither 06 nor +6.
std::optional<Cell> take_number(Tokens& tokens) {
  const std::string_view word = tokens.peek();
  const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
  Cell number = INT32_MAX;  // If it overflows it keeps this value, which is a wrong answer.
  const auto [end, fault] = std::from_chars(word.begin(), word.end(), number);
  if (digits.empty() || end != word.end() || (digits[0] == '0' && word != "0")) return std::nullopt;
  tokens.take(word);
  return number;
}

std::optional<Move> take_move(Tokens& tokens, const Notation& notation) {
  for (const Move move : kJugMoves) {
    if (tokens.take(notation.name_of(move))) return move;
  }
  return std::nullopt;
}

std::string unexpected(const Tokens& tokens, std::string_view wanted) {
  if (tokens.peek().empty()) return fmt::format("its output ends where {} should be", wanted);
  return fmt::format("it prints {} where {} should be", excerpt(tokens.line()), wanted);
}

}  // namespace

std::vector<Ruling> Checker::judge(std::span<const Input> cases, std::string_view output) {
  std::vector<Ruling> rulings;
  Tokens tokens(output);
  for (const Input& input : cases) {
    rulings.push_back(take_case(input, tokens, &input == &cases.back()));
    if (rulings.back().verdict == Verdict::bad_format) break;
  }
  return rulings;
}

Ruling Checker::judge_alone(const Input& input, std::string_view output) {
  Tokens tokens(output);
  Ruling ruling = take_case(input, tokens, true);
  const Notation& notation = task_.judge.notation;
  std::size_t lines = 1;
  if (!says_no_answer_) {
    lines = (notation.numbers ? 1 : 0) + moves_.size() + (notation.closing.empty() ? 0 : 1);
  }
  ruling.oddly_spaced =
      !ruling.failed() && (tokens.stray_space() || !output.ends_with('\n') ||
                           static_cast<std::size_t>(std::ranges::count(output, '\n')) != lines);
  return ruling;
}

Ruling Checker::take_case(const Input& input, Tokens& tokens, bool last) {
  const Answer& right = oracle_.answer(input);
  std::string fault = read(tokens, right, last);
  if (!fault.empty()) return Ruling::failure(Verdict::bad_format, std::move(fault));
  return rule_on_answer(input, right);
}

std::string Checker::expected(std::span<const Input> cases, std::string_view actual) {
  const Notation& notation = task_.judge.notation;
  const bool from_second =
      actual.find(notation.name_of({kTap, 1})) < actual.find(notation.name_of({kTap, 0}));
  const AnswerPrinter printer(task_);
  Text text;
  for (const Input& input : cases) {
    printer.print(input, oracle_.answer(input), text, from_second ? 1 : 0);
  }
  return std::string(text.view());
}

std::string Checker::read(Tokens& tokens, const Answer& right, bool last) {
  const Notation& notation = task_.judge.notation;
  numbers_.clear();
  moves_.clear();
  says_no_answer_ = tokens.take(notation.no_answer);
  if (!says_no_answer_ && notation.numbers) {
    // Nothing marks the end of a list, so only the last one can be too long or too short.
    const bool open_ended = last && task_.problem.kind.is_list;
    while (open_ended || numbers_.size() < right.size()) {
      const std::optional<Cell> number = take_number(tokens);
      if (!number) break;
      numbers_.push_back(*number);
    }
    if (numbers_.size() < (open_ended ? 1 : right.size())) {
      return unexpected(tokens, notation.no_answer.empty()
                                    ? "a number"
                                    : fmt::format("a number or \"{}\"", notation.no_answer));
    }
  }
  const bool has_moves = !says_no_answer_ && notation.moves;
  if (has_moves) {
    while (const auto move = take_move(tokens, notation)) moves_.push_back(*move);
  }
  if (!says_no_answer_ && !notation.closing.empty() && !tokens.take(notation.closing)) {
    return unexpected(
        tokens, fmt::format("{} or \"{}\"", has_moves ? "a move" : excerpt(notation.no_answer),
                            notation.closing));
  }
  if (!last || tokens.peek().empty()) return "";
  return unexpected(tokens,
                    has_moves && notation.closing.empty() ? "a move or the end" : "the end");
}

/// The numbers that the output gives or implies.
Answer Checker::given_answer() const {
  const Notation& notation = task_.judge.notation;
  if (says_no_answer_) return {kNone};
  if (notation.numbers) return numbers_;
  return {notation.moves ? static_cast<Cell>(moves_.size()) : kYes};
}

Ruling Checker::rule_on_answer(const Input& input, const Answer& right) const {
  const Notation& notation = task_.judge.notation;
  Answer given = given_answer();
  // Negative cells stand for no answer or for a failure, so a printed one must not pass for those.
  const bool negative = std::ranges::any_of(numbers_, [](Cell number) { return number < 0; });
  // An output without numbers says only whether there is an answer.
  const bool is_right =
      numbers_.empty() ? says_no_answer_ == (right[0] == kNone) : !negative && numbers_ == right;
  if (is_right) {
    if (says_no_answer_ || !notation.moves) return {.answer = std::move(given)};
    return rule_on_moves(input, std::move(given));
  }

  const std::string printed = numbers_.empty() ? summary(task_, given) : joined(numbers_, " ");
  std::string reason =
      fmt::format("it prints {}, but the answer is {}", excerpt(printed), summary(task_, right));
  std::string route_fault = moves_.empty() ? "" : review_moves(input, right[0]);
  if (const std::string move = first_wrong_move(input, right[0]); !move.empty()) {
    route_fault += "; " + move;
  }
  if (negative) given = {failure_cell(Verdict::wrong_answer)};
  return {Verdict::wrong_answer, std::move(given), std::move(reason), std::move(route_fault)};
}

/// Checks the moves that come with an answer which is right.
Ruling Checker::rule_on_moves(const Input& input, Answer given) const {
  const Cell count = given[0];
  if (std::ssize(moves_) != count) {
    return Ruling::failure(
        Verdict::bad_format,
        fmt::format("it prints the count {}, and then {}", count, counted(moves_.size(), "move")),
        first_wrong_move(input, count));
  }
  const Puzzle puzzle = puzzle_of(task_.problem, input);
  const Route route = replay(puzzle, moves_);
  if (goal_of(input)(puzzle.in_use(route.end()))) return {.answer = std::move(given)};
  // A judge that asks for no count accepts any route, so no single move can be called wrong.
  return Ruling::failure(Verdict::invalid_moves, review_moves(input, count),
                         task_.judge.notation.numbers ? first_wrong_move(input, count) : "");
}

GoalTest Checker::goal_of(const Input& input) const {
  return goal_test(task_.judge.notation.plan_goal.value_or(task_.problem.rules.goal),
                   task_.problem.target(input));
}

std::string Checker::review_moves(const Input& input, Cell fewest) const {
  const Puzzle puzzle = puzzle_of(task_.problem, input);
  return review(puzzle, replay(puzzle, moves_), goal_of(input), fewest);
}

/// Describes the first move that leaves every shortest route. There are at most two such routes.
std::string Checker::first_wrong_move(const Input& input, Cell fewest) const {
  const Problem& problem = task_.problem;
  const Pair jugs = problem.jugs(input);
  std::size_t followed = 0;
  std::optional<Move> better;
  for (const ForcedWalk& walk : {ForcedWalk{jugs, 1, fewest}, ForcedWalk{jugs, 0, fewest}}) {
    if (moves_.empty() || !walk.solves(problem, input)) continue;
    Route shortest;
    walk.write_route(problem, input, shortest);
    const auto [made, right] = std::ranges::mismatch(moves_, shortest.steps, {}, {}, &Step::move);
    if (made == moves_.end() || right == shortest.steps.end()) return "";
    if (const auto common = static_cast<std::size_t>(made - moves_.begin()); common >= followed) {
      followed = common;
      better = right->move;
    }
  }
  if (!better) return "";
  const Puzzle puzzle = puzzle_of(problem, input);
  const Route before = replay(puzzle, std::span(moves_).first(followed));
  return fmt::format(
      "move {} goes wrong: with levels {} it makes {}, where a shortest route makes {}",
      followed + 1, joined(puzzle.in_use(before.end()), " and "), puzzle.name_of(moves_[followed]),
      puzzle.name_of(*better));
}

}  // namespace jugbase
