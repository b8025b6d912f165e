#pragma once

#include "puzzle/problem.hpp"

namespace jugbase {

/// Inputs of one kind, for one run of a program.
struct Probe {
  std::string_view kind;  ///< sample, small, longest, boundary, impossible, tie or random
  std::vector<Input> cases;
};

/// The inputs that break most wrong programs, strongest first and none twice: at most `rounds`
/// probes of each kind, a kind after another, with at most `size` cases in each. The choice is
/// the same on every machine.
std::vector<Probe> choose_probes(const Problem& problem, int limit, std::size_t rounds,
                                 std::size_t size);

/// The legal inputs that come from lowering some of the numbers of `input` alike, smallest first.
std::vector<Input> smaller_neighbours(const Problem& problem, const Input& input);

}  // namespace jugbase
