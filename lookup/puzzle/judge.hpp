#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "puzzle/rules.hpp"

namespace jugbase {

/// How a judge lays out the cases of one run.
enum class Framing {
  single,       ///< There is one case.
  until_zeros,  ///< A case of zeros ends them.
  until_end,    ///< They go on to the end of the input.
  counted,      ///< Their number comes first.
};

/// What a judge's output is made of, in this order. A part that is empty is left out.
struct Notation {
  bool numbers = true;           ///< A line with the numbers of the answer.
  bool moves = false;            ///< A line for each move. The cost must then be moves.
  std::string_view closing{};    ///< A last line, such as "success".
  std::string_view no_answer{};  ///< The whole output for a case with no answer; else "none".
  /// The judge's name for each of kJugMoves.
  std::array<std::string_view, kJugMoves.size()> move_names{};
  /// Where a program's moves may end, if the judge accepts more than the problem's goal.
  std::optional<Goal> plan_goal{};

  [[nodiscard]] constexpr std::string_view name_of(Move move) const {
    return move_names[number_of(move)];
  }
};

/// The time and memory that a program may take, in one `language` or by default in any.
struct Allowance {
  double seconds;
  int megabytes;
  std::string_view language{};
  int stack_megabytes = megabytes;
  bool is_guess = false;  ///< The judge is not known to state it.
};

constexpr Allowance guessed(double seconds = 3, int megabytes = 128) {
  return {.seconds = seconds, .megabytes = megabytes, .is_guess = true};
}

/// What a judge calls, where a solution is not a whole program. It takes the two jugs and a target,
/// and says whether that can be reached.
struct Function {
  std::string_view name{};
  /// Returns a '1' or a '0' for each target from 1 to `last`. It is a formula, because a search
  /// would take longer than most of the solutions that it judges.
  std::string (*right_answers)(Pair jugs, int last) = nullptr;
};

struct Problem;

/// A site that sets a problem.
struct Judge {
  std::string_view name;
  int limit;  ///< The largest capacity that it sends.
  Framing framing;
  Notation notation{};
  Allowance allowance = guessed();
  std::span<const Allowance> other_languages{};
  std::string_view file_stem{};  ///< A program may use STEM.in and STEM.out for its streams.
  bool ignores_spacing = false;
  bool runs_in_root = false;  ///< Its programs may open their input as dev/stdin, with no slash.
  std::size_t most_cases = framing == Framing::single ? 1 : SIZE_MAX;  ///< In one run.
  char separator = ' ';  ///< Between the numbers of a case.
  Function function{};
  /// If this judge sends inputs that no table holds: a copy of the problem whose layout allows
  /// them.
  const Problem* wider = nullptr;
};

}  // namespace jugbase
