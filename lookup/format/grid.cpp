#include "format/grid.hpp"

#include <stdexcept>

#include "format/format_1.hpp"
#include "puzzle/verdict.hpp"

namespace jugbase {

Grid::Grid(const Problem& problem, int limit, Origin origin, std::uint32_t version)
    : problem_(&problem),
      limit_(limit),
      spelled_out_(origin == Origin::recorded && !problem.kind.prints_cell()),
      unfolded_(spelled_out_ && problem.layout.folded != nullptr),
      tour_(spelled_out_   ? nullptr
            : version == 1 ? format_1_tour(problem.layout)
                           : problem.layout.tour),
      indexing_(version >= 3 && !spelled_out_ ? problem.layout.indexing : Indexing::none) {}

std::uint64_t Grid::rows() const {
  return (unfolded_ ? cube : problem_->layout.row_count)(as_size(limit_));
}

Capacities Grid::capacities_of(std::uint64_t row) const {
  return unfolded_ ? cube_capacities(row) : problem_->layout.capacities_of(row);
}

std::size_t Grid::width(const Capacities& capacities) const {
  return spelled_out_ ? problem_->target_count(limit_) * slot_size(capacities)
                      : problem_->layout.width(capacities);
}

std::size_t Grid::max_width() const {
  return spelled_out_ ? width({limit_, limit_, limit_}) : 2 * as_size(limit_);
}

// The work on a row grows with its largest capacity, so later rows count for more.
double Grid::share_before(std::uint64_t row) const {
  const double reached = problem_->largest_capacity(capacities_of(row));
  return static_cast<double>(row) / static_cast<double>(rows()) * reached / limit_;
}

// Segments fit counts of moves almost exactly. Volumes without a tour take about a byte each.
double Grid::estimated_bytes() const {
  const double in_segments = problem_->rules.cost == Cost::moves ? 0.3 : limit_;
  const double bytes_a_row = has_segments() ? in_segments : 2;
  return static_cast<double>(directory_offset(blocks())) +
         bytes_a_row * static_cast<double>(rows());
}

double Grid::estimated_seconds() const {
  return 3e-3 + 7e-9 * static_cast<double>(rows()) * limit_ + 5e-8 * estimated_bytes();
}

// A wrong program may print a longer list than a right one, so a list gets four times the room.
std::size_t Grid::slot_size(const Capacities& capacities) const {
  const AnswerKind& kind = problem_->kind;
  return kind.is_list ? 4 * problem_->layout.width(capacities) : kind.fields.size();
}

std::size_t Grid::slot_of(const Input& input) const {
  return spelled_out_ ? problem_->target_number(input, limit_) * slot_size(input)
                      : problem_->cell_of(input);
}

void Grid::read(const Input& input, Row row, Answer& answer) const {
  if (!spelled_out_) return problem_->answer(input, row, answer);
  const Row slot = row.subspan(slot_of(input), slot_size(input));
  answer.assign(slot.begin(), std::find(slot.begin() + 1, slot.end(), kNone));
}

void Grid::write(const Input& input, const Answer& answer, std::span<Cell> row) const {
  if (slot_of(input) >= row.size()) throw std::logic_error("a row has no cell for a legal input");
  const std::span<Cell> slot = row.subspan(slot_of(input), spelled_out_ ? slot_size(input) : 1);
  std::ranges::fill(slot, kNone);
  if (answer.size() > slot.size()) {
    slot[0] = failure_cell(Verdict::wrong_answer);
  } else {
    std::ranges::copy(answer, slot.begin());
  }
}

}  // namespace jugbase
