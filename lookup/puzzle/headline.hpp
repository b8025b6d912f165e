#pragma once

#include "puzzle/problem.hpp"

// The line that tells a person the answer to a case, above its route.
namespace jugbase {

/// "pots 3 5 4: 6 moves", or why there is no route. The problem must count moves.
std::string headline(const Task& task, const Input& input, Cell count);

inline constexpr std::size_t kHeadlineSize = 128;

/// The same in at most kHeadlineSize bytes, where there is a route.
char* put_headline(char* at, const Problem& problem, const Input& input, Cell count);

/// "every reachable amount is a multiple of 3, and `amount` is not"
std::string not_a_multiple(Pair jugs, std::string_view amount);

}  // namespace jugbase
