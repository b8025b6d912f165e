#pragma once

#include <functional>

#include "puzzle/problem.hpp"

namespace jugbase {

/// Fills every cell of a row that is not empty. It may keep buffers between rows, so each thread
/// needs its own.
using RowFiller = std::function<void(const Capacities&, std::span<Cell> row)>;

struct Solver {
  std::string_view name;
  RowFiller (*make)(const Problem&);
};

/// The problem's solvers, its default first.
std::vector<Solver> solvers_for(const Problem& problem);

/// This release, and the git revision that it was built from if there is one.
std::string_view solver_version();

/// The right answers, solved on demand so that no stored table can misjudge anyone. Inputs that
/// follow one another in one row share a search. Each thread needs its own.
class Oracle {
 public:
  explicit Oracle(const Problem& problem)
      : problem_(&problem), fill_row_(solvers_for(problem).front().make(problem)) {}

  /// `input` must be legal. The result is valid until the next call.
  const Answer& answer(const Input& input);

 private:
  const Problem* problem_;
  RowFiller fill_row_;
  std::uint64_t row_number_ = UINT64_MAX;
  std::vector<Cell> row_;
  Answer answer_;
};

}  // namespace jugbase
