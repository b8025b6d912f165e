#pragma once

#include "solvers/solver.hpp"

namespace jugbase {

/// The right answers, solved on demand so that no stored table can misjudge anyone. Inputs that
/// follow one another in one row share a search. One a thread.
class Oracle {
 public:
  explicit Oracle(const Problem& problem)
      : problem_(&problem), solve_(solvers_for(problem).front().make(problem)) {}

  /// `input` must be legal. The result is valid until the next call.
  const Answer& answer(const Input& input) {
    if (const std::uint64_t number = problem_->layout.row_of(input); number != row_number_) {
      const Capacities capacities = problem_->layout.capacities_of(number);
      row_.resize(problem_->layout.width(capacities));
      solve_(capacities, row_);
      row_number_ = number;
    }
    problem_->answer(input, row_, answer_);
    return answer_;
  }

 private:
  const Problem* problem_;
  Solve solve_;
  std::uint64_t row_number_ = UINT64_MAX;
  std::vector<Cell> row_;
  Answer answer_;
};

}  // namespace jugbase
