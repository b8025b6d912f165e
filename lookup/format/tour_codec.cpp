#include "format/tour_codec.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "format/varint.hpp"

// A coded row is a list of runs, each two varints: a zigzag value, and a length that is 0 for
// "to the end". Arithmetic wraps at 32 bits, so any cell survives.
//
//   background   runs that cover the cells in order; a cell that the tour visits is kNone here
//   tour         runs of residues, in the order in which they start; a run serves the stops of
//                its own context among the next `length` stops
namespace jugbase {
namespace {

constexpr std::uint32_t prediction(const Stop& stop, std::uint32_t previous) {
  return static_cast<std::uint32_t>(stop.guess) + (stop.relative ? previous : 0);
}

}  // namespace

std::string_view TourEncoder::encode(Row row, Tour tour) {
  background_.assign(row.begin(), row.end());
  runs_.clear();

  constexpr std::uint64_t kUnused = std::numeric_limits<std::uint64_t>::max();
  std::array<std::uint64_t, Stop::kContexts> residues{};
  std::array<std::size_t, Stop::kContexts> open_runs{};
  residues.fill(kUnused);
  std::uint32_t previous = 0;
  const std::span<Cell> cells = background_;
  for (const Stop& stop : tour) {
    const auto cell = static_cast<std::uint32_t>(std::exchange(cells[stop.cell], kNone));
    const std::uint32_t residue = cell - prediction(stop, previous);
    previous = cell;
    if (residue == residues[stop.context]) [[likely]] {
      continue;
    }

    const auto position = static_cast<std::uint32_t>(&stop - tour.data());
    if (residues[stop.context] != kUnused) {
      Run& ended = runs_[open_runs[stop.context]];
      ended.length = position - ended.start;
    }
    residues[stop.context] = residue;
    open_runs[stop.context] = runs_.size();
    runs_.push_back({.value = residue, .start = position});
  }

  bytes_.clear();
  for (auto start = cells.begin(); start != cells.end();) {
    const auto end = std::find_if(start, cells.end(), [&](Cell cell) { return cell != *start; });
    put({.value = static_cast<std::uint32_t>(*start),
         .start = 0,
         .length = end == cells.end() ? 0 : static_cast<std::uint32_t>(end - start)});
    start = end;
  }
  for (const Run& run : runs_) put(run);
  return bytes_;
}

void TourEncoder::put(const Run& run) {
  put_varint(bytes_, zigzag(run.value));
  put_varint(bytes_, run.length);
}

std::string_view decode_row(std::string_view bytes, Tour tour, std::span<Cell> row) {
  for (std::span<Cell> rest = row; !rest.empty();) {
    const auto value = static_cast<Cell>(unzigzag(take_varint(bytes)));
    const std::size_t length = take_varint(bytes);
    if (length >= rest.size()) throw Error("a run in it is longer than its row");
    const std::span<Cell> run = length == 0 ? rest : rest.first(length);
    std::ranges::fill(run, value);
    rest = rest.subspan(run.size());
  }

  std::array<std::uint32_t, Stop::kContexts> residues{};
  std::array<std::size_t, Stop::kContexts> run_ends{};
  std::uint32_t previous = 0;
  for (std::size_t position = 0; const Stop& stop : tour) {
    if (position >= run_ends[stop.context]) {
      residues[stop.context] = unzigzag(take_varint(bytes));
      const std::size_t length = take_varint(bytes);
      run_ends[stop.context] = length == 0 ? tour.size() : position + length;
    }
    previous = prediction(stop, previous) + residues[stop.context];
    row[stop.cell] = static_cast<Cell>(previous);
    ++position;
  }
  return bytes;
}

}  // namespace jugbase
