#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "puzzle/rules.hpp"

namespace jugbase {

/// How a judge lays out the cases of one run.
enum class Framing { single, until_zeros, until_end, counted };

/// What a judge's output is made of, in this order. A part that is empty is left out.
struct Notation {
  bool numbers = true;
  bool moves = false;
  std::string_view closing{};
  std::string_view no_answer{};                                 ///< Stands in place of the rest.
  std::array<std::string_view, kJugMoves.size()> move_names{};  ///< Those of kJugMoves.
  std::optional<Goal>
      plan_goal{};  ///< Where a plan may end, if that is not just the puzzle's goal.

  [[nodiscard]] constexpr std::string_view name_of(Move move) const {
    return move_names[number_of(move)];
  }
};

/// What one case may take.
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
  /// A 1 or a 0 for each target from 1 to `last`. A search would take longer than most solutions.
  std::string (*right_answers)(Pair jugs, int last) = nullptr;
};

struct Problem;

/// A site that sets a problem.
struct Judge {
  std::string_view name;
  int limit;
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
  const Problem* wider = nullptr;  ///< The problem with its inputs, if they go beyond any table's.
};

}  // namespace jugbase
