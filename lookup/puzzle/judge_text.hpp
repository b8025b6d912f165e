#pragma once

#include "puzzle/route.hpp"

// Inputs and answers as a judge writes them.
namespace jugbase {

/// The whole input of one run.
std::string framed(const Task& task, std::span<const Input> cases);

/// An answer in one line, without its moves: "6", "impossible", "9859 62", "crash".
std::string summary(const Task& task, const Answer& answer);

/// "pots 3 5 4: 6 moves", or why there is no route. The problem must count moves.
std::string headline(const Task& task, const Input& input, Cell count);

/// Appends exactly what the judge expects. Of two routes, it takes that from jug `on_ties`.
void print_answer(const Task& task, const Input& input, const Answer& answer, std::string& text,
                  std::uint8_t on_ties = 0);

}  // namespace jugbase
