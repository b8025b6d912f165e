#pragma once

#include "format/index.hpp"
#include "puzzle/figurate.hpp"
#include "puzzle/problem.hpp"

namespace jugbase {

/// The rows and cells of one table, and how they are coded.
///
/// A solver's table follows the problem's layout. A recorded table holds what someone's program
/// printed, so it can follow the layout only if the output for an input is that input's own cell.
/// Otherwise it is *spelled out*: equivalent inputs do not share a row, and a row lists the answer
/// of each of its inputs, in slots of equal size that are padded with kNone.
class Grid {
 public:
  Grid(const Problem& problem, int limit, Origin origin, std::uint32_t version = kFormatVersion);

  [[nodiscard]] const Problem& problem() const { return *problem_; }
  [[nodiscard]] int limit() const { return limit_; }
  [[nodiscard]] bool spelled_out() const { return spelled_out_; }
  [[nodiscard]] bool folds() const { return !spelled_out_ && problem_->layout.folded != nullptr; }
  [[nodiscard]] bool answers_are_cells() const { return problem_->kind.is_cell() && !spelled_out_; }
  /// Rows are segments along a rotation, so that a cell can be read alone. If not, they have tours.
  [[nodiscard]] bool has_segments() const { return tour_ == nullptr; }
  /// Plans the tour of a row in `room`, which it enlarges as needed.
  TourPlan plan_tour(const Capacities& capacities, std::vector<Stop>& room,
                     std::size_t wanted = kEveryCell) const {
    room.resize(std::max(room.size(), as_size(std::ranges::max(capacities)) + 2));
    return tour_(capacities, room, wanted);
  }

  [[nodiscard]] Indexing indexing() const { return indexing_; }
  [[nodiscard]] std::uint32_t index_lines() const {
    return indexing_ == Indexing::none ? 0 : IndexLayout(limit_).lines();
  }
  [[nodiscard]] std::uint64_t blocks() const {
    return (rows() + kRowsPerBlock - 1) / kRowsPerBlock;
  }
  /// Where the directory says that `block` ends. The first block starts at that of blocks().
  [[nodiscard]] Offset directory_offset(std::uint64_t block) const {
    return line_offset(index_lines()) + block * sizeof(Offset);
  }

  [[nodiscard]] std::uint64_t rows() const;
  [[nodiscard]] std::uint64_t row_of(const Input& input) const { return row_of_(input); }
  [[nodiscard]] Capacities capacities_of(std::uint64_t row) const;
  [[nodiscard]] std::size_t width(const Capacities& capacities) const;
  [[nodiscard]] std::size_t max_width() const;
  /// About how much of a pass through the table comes before `row`, from 0 to 1.
  [[nodiscard]] double share_before(std::uint64_t row) const;

  // About what a right table takes, to tell users what to expect. The time is for one core.
  [[nodiscard]] double estimated_bytes() const;
  [[nodiscard]] double estimated_seconds() const;

  /// The stride of the Rotation along which a row's segments lie.
  [[nodiscard]] int stride(const Capacities& capacities) const {
    return spelled_out_ ? 1 : std::min(capacities[0], capacities[1]);
  }

  /// Overwrites `answer` with that of `input`, from its row.
  void read(const Input& input, Row row, Answer& answer) const;

  /// Stores a recorded program's answer.
  void write(const Input& input, const Answer& answer, std::span<Cell> row) const;

 private:
  [[nodiscard]] std::size_t slot_size(const Capacities& capacities) const;
  [[nodiscard]] std::size_t slot_of(const Input& input) const;

  const Problem* problem_;
  int limit_;
  bool spelled_out_;
  bool unfolded_;  ///< It has more rows than the layout.
  PlanTour tour_;
  Indexing indexing_;
  decltype(Layout::row_of) row_of_ = unfolded_ ? cube_row : problem_->layout.row_of;
};

/// Reads the answers of one row in the order of for_each_target, each in constant time.
class RowAnswers {
 public:
  RowAnswers(const Grid& grid, Row row)
      : grid_(&grid),
        row_(row),
        read_next_(grid.spelled_out() ? nullptr : grid.problem().kind.read_next),
        last_field_(grid.problem().layout.fields.size() - 1) {}

  /// `answer` must be left as it is from one call to the next.
  void read(const Input& input, Answer& answer) const {
    const bool follows = read_next_ != nullptr && input[last_field_] > 1;
    follows ? read_next_(input, row_, answer) : grid_->read(input, row_, answer);
  }

 private:
  const Grid* grid_;
  Row row_;
  decltype(AnswerKind::read_next) read_next_;
  std::size_t last_field_;
};

}  // namespace jugbase
