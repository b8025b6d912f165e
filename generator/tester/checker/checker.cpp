#include "tester/checker/checker.hpp"

#include <fmt/format.h>

#include <charconv>
#include <optional>

#include "support/quantity.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

/// Judges compare text, so only the plain spelling is a number: neither 06 nor +6.
std::optional<Cell> take_number(Tokens& tokens) {
  const std::string_view word = tokens.peek();
  const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
  Cell number = INT32_MAX;  // One that overflows stays so, and is a wrong answer.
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

Pair replay(std::span<const Move> moves, Pair jugs) {
  Pair levels{};
  for (const Move move : moves) pour(move, jugs, levels);
  return levels;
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
  const std::size_t lines =
      gave_up_ ? 1
               : (notation.numbers ? 1 : 0) + moves_.size() + (notation.closing.empty() ? 0 : 1);
  ruling.oddly_spaced =
      !ruling.failed() && (tokens.stray_space() || !output.ends_with('\n') ||
                           static_cast<std::size_t>(std::ranges::count(output, '\n')) != lines);
  return ruling;
}

Ruling Checker::take_case(const Input& input, Tokens& tokens, bool last) {
  const Answer& right = oracle_.answer(input);
  std::string fault = read(tokens, right, last);
  return fault.empty() ? rule(input, right)
                       : Ruling::failure(Verdict::bad_format, std::move(fault));
}

std::string Checker::expected(std::span<const Input> cases, std::string_view like) {
  const Notation& notation = task_.judge.notation;
  const bool from_second =
      like.find(notation.name_of({kTap, 1})) < like.find(notation.name_of({kTap, 0}));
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
  gave_up_ = tokens.take(notation.no_answer);
  if (!gave_up_ && notation.numbers) {
    // Nothing marks the end of a list, so only the last one can be too long or too short.
    const bool open_ended = last && task_.problem.rules.question == Question::every_target;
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
  const bool has_moves = !gave_up_ && notation.moves;
  if (has_moves) {
    while (const auto move = take_move(tokens, notation)) moves_.push_back(*move);
  }
  if (!gave_up_ && !notation.closing.empty() && !tokens.take(notation.closing)) {
    return unexpected(
        tokens, fmt::format("{} or \"{}\"", has_moves ? "a move" : excerpt(notation.no_answer),
                            notation.closing));
  }
  if (!last || tokens.peek().empty()) return "";
  return unexpected(tokens,
                    has_moves && notation.closing.empty() ? "a move or the end" : "the end");
}

Ruling Checker::rule(const Input& input, const Answer& right) {
  const Notation& notation = task_.judge.notation;
  const bool counts = notation.numbers;
  const bool negative = std::ranges::any_of(numbers_, [](Cell number) { return number < 0; });
  const bool yes_or_no = task_.problem.rules.question == Question::reachable;
  const Cell count = gave_up_    ? kNone
                     : yes_or_no ? kYes
                     : counts    ? numbers_[0]
                                 : static_cast<Cell>(moves_.size());
  const Answer given = numbers_.empty() ? Answer{count} : numbers_;
  if (gave_up_ ? right[0] != kNone : counts ? negative || numbers_ != right : right[0] == kNone) {
    const std::string printed = numbers_.empty() ? summary(task_, given) : joined(numbers_, " ");
    std::string reason =
        fmt::format("it prints {}, but the answer is {}", excerpt(printed), summary(task_, right));
    return {Verdict::wrong_answer, negative ? Answer{failure_cell(Verdict::wrong_answer)} : given,
            std::move(reason), first_wrong_move(input, right[0])};
  }
  if (gave_up_ || !notation.moves) return {.answer = given};
  if (counts && std::ssize(moves_) != count) {
    return Ruling::failure(
        Verdict::bad_format,
        fmt::format("it prints the count {}, and then {}", count, counted(moves_.size(), "move")),
        first_wrong_move(input, count));
  }
  const Pair levels = replay(moves_, task_.problem.jugs(input));
  if (notation.plan_goal.value_or(task_.problem.rules.goal)
          .met(levels, task_.problem.target(input))) {
    return {.answer = given};
  }
  // Where any plan will do, no single move is wrong.
  return Ruling::failure(Verdict::invalid_moves,
                         fmt::format("its {} end with levels {}, which is not the goal",
                                     counted(moves_.size(), "move"), joined(levels, " and ")),
                         counts ? first_wrong_move(input, count) : "");
}

/// The first move that is on no shortest route. There are at most two of those.
std::string Checker::first_wrong_move(const Input& input, Cell fewest) {
  if (moves_.empty()) return "";
  const Pair jugs = task_.problem.jugs(input);
  std::size_t followed = 0;
  std::optional<Move> better;
  for (const Route& route : {Route{jugs, 1, fewest}, Route{jugs, 0, fewest}}) {
    if (!solves(task_.problem, input, route)) continue;
    std::vector<Move> shortest;
    route.walk([&](Move move, Pair /*levels*/) { shortest.push_back(move); });
    const auto [made, right] = std::ranges::mismatch(moves_, shortest);
    if (made == moves_.end() || right == shortest.end()) return "";
    if (const auto common = static_cast<std::size_t>(made - moves_.begin()); common >= followed) {
      followed = common;
      better = *right;
    }
  }
  if (!better) return "";
  const Notation& notation = task_.judge.notation;
  return fmt::format(
      "move {} goes wrong: with levels {} it makes {}, where a shortest route makes {}",
      followed + 1, joined(replay(std::span(moves_).first(followed), jugs), " and "),
      notation.name_of(moves_[followed]), notation.name_of(*better));
}

}  // namespace jugbase
