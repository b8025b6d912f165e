#pragma once

#include "puzzle/problem.hpp"

namespace jugbase {

/// Inputs of one kind, for one run of a program.
struct TestGroup {
  std::string_view kind;  ///< sample, small, longest, boundary, impossible, tie or random
  std::vector<Input> cases;
};

/// The inputs that break most wrong programs, with the strongest first and none twice. Each of the
/// `rounds` adds one group of each kind that has inputs left, and a group has at most `size` cases.
/// The choice is the same on every machine.
std::vector<TestGroup> choose_test_groups(const Problem& problem, int limit, std::size_t rounds,
                                          std::size_t size);

/// The `count` smallest inputs in order, or all of them if there are fewer.
std::vector<Input> smallest_inputs(const Problem& problem, int limit, std::size_t count);

}  // namespace jugbase
