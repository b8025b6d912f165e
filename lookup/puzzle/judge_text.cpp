#include "puzzle/judge_text.hpp"

#include <fmt/format.h>

#include "support/strings.hpp"

namespace jugbase {
namespace {

/// What is written in place of the numbers, if anything.
std::string_view stand_in(const Notation& notation, Row answer) {
  if (answer.empty()) return "";
  if (answer[0] >= 0) return notation.numbers || notation.moves ? "" : notation.closing;
  if (answer[0] != kNone) return word_for(answer[0]);
  return notation.no_answer.empty() ? "none" : notation.no_answer;
}

}  // namespace

std::string framed(const Task& task, std::span<const Input> cases) {
  std::string text(kNumberSize * (4 * cases.size() + 5) + kSlack, '\0');
  char* at = text.data();
  const auto put_case = [&](const Input& input) {
    at = put(put_list(at, task.problem.numbers(input), task.judge.separator), '\n');
  };
  if (task.judge.framing == Framing::counted) at = put(at, static_cast<int>(cases.size()), '\n');
  std::ranges::for_each(cases, put_case);
  if (task.judge.framing == Framing::until_zeros) put_case({});
  text.resize(static_cast<std::size_t>(at - text.data()));
  return text;
}

std::string summary(const Task& task, Row answer) {
  const std::string_view word = stand_in(task.judge.notation, answer);
  return word.empty() ? joined(answer, " ") : std::string(word);
}

AnswerPrinter::AnswerPrinter(const Task& task) : task_(task) {
  const Notation& notation = task.judge.notation;
  for (const Move pour : {Move{0, 1}, Move{1, 0}}) {
    const auto before_pour = [&](Move move) {
      return Snippet(fmt::format("{}\n{}\n", notation.name_of(move), notation.name_of(pour)));
    };
    steps_[pour.from] = {before_pour({pour.to, kTap}), before_pour({kTap, pour.from})};
  }
}

void AnswerPrinter::print(const Input& input, Row answer, Text& text, std::uint8_t on_ties) const {
  const Notation& notation = task_.judge.notation;
  if (const std::string_view word = stand_in(notation, answer); !word.empty()) {
    return text.end_at(put(text.room(kSlack), word, '\n'));
  }
  // Found first, so that a count without a route is never printed.
  const ForcedWalk walk =
      notation.moves ? walk_of(task_.problem, input, answer[0], on_ties) : ForcedWalk{};
  char* at = text.room(kNumberSize * answer.size() + kSlack * as_size(walk.moves / 2 + 2));
  if (notation.numbers) at = put(put_list(at, answer, ' '), '\n');
  if (notation.moves) at = put_moves(at, walk);
  text.end_at(notation.closing.empty() ? at : put(at, notation.closing, '\n'));
}

// Two moves at a time: after a pour, the total in the jugs alone says whether the source is empty.
char* AnswerPrinter::put_moves(char* at, const ForcedWalk& walk) const {
  const int source = walk.jugs[walk.source];
  const int receiver = walk.jugs[1U - walk.source];
  int total = 0;
  for (Cell left = walk.moves; left > 1; left -= 2) {
    const bool fills = total <= receiver;
    at = put(at, steps_[walk.source][fills ? 1 : 0]);
    total += fills ? source : -receiver;
  }
  if (walk.moves % 2 == 0) return at;
  const Move last = total <= receiver ? Move{kTap, walk.source}
                                      : Move{static_cast<std::uint8_t>(1 - walk.source), kTap};
  return put(at, task_.judge.notation.name_of(last), '\n');
}

}  // namespace jugbase
