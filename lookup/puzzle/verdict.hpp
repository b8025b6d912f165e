#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "puzzle/layout.hpp"

namespace jugbase {

/// What became of someone's program. Recorded tables store these, so their order is fixed.
enum class Verdict : std::uint8_t {
  not_run,
  wrong_answer,
  invalid_moves,
  bad_format,
  crash,
  time_limit,
  memory_limit,
  output_limit,
  compile_error,
  undefined_behaviour,
  no_fault_found,
  correct,
};

constexpr std::string_view name_of(Verdict verdict) {
  constexpr std::array kNames{
      "not-run",       "wrong-answer",        "invalid-moves",  "bad-format",
      "crash",         "time-limit",          "memory-limit",   "output-limit",
      "compile-error", "undefined-behaviour", "no-fault-found", "correct"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

/// The cell of an input on which a recorded program gave no answer.
constexpr Cell failure_cell(Verdict verdict) { return kNone - 1 - static_cast<Cell>(verdict); }

/// The cell of an input on which a recorded program said yes, where the judge asks no more.
inline constexpr Cell kYes = -100;

constexpr bool is_failure(Cell cell) { return cell < kNone && cell != kYes; }

/// What a cell below kNone stands for.
constexpr std::string_view word_for(Cell cell) {
  if (cell == kYes) return "true";
  if (cell < failure_cell(Verdict::output_limit)) return "unknown-failure";
  return name_of(static_cast<Verdict>(kNone - 1 - cell));
}

}  // namespace jugbase
