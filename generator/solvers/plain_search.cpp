#include "solvers/plain_search.hpp"

#include <queue>
#include <set>

namespace jugbase {
namespace {

std::vector<Move> moves_of(const Puzzle& puzzle) {
  std::vector<Move> moves;
  for (std::uint8_t from = 0; from < puzzle.vessels; ++from) {
    if (puzzle.tap) moves.insert(moves.end(), {{kTap, from}, {from, kTap}});
    for (std::uint8_t to = 0; to < puzzle.vessels; ++to) {
      if (to != from) moves.push_back({from, to});
    }
  }
  return moves;
}

}  // namespace

Puzzle puzzle_of(const Problem& problem, const Capacities& capacities) {
  const Rules& rules = problem.rules;
  Puzzle puzzle{.vessels = rules.vessels(), .capacities{}, .tap = !rules.full, .cost = rules.cost};
  std::copy_n(capacities.begin(), puzzle.vessels, puzzle.capacities.begin());
  if (rules.full) puzzle.start[*rules.full] = capacities[*rules.full];
  return puzzle;
}

// Dijkstra's algorithm.
Cell least_cost(const Puzzle& puzzle, const std::function<bool(std::span<const int>)>& is_goal) {
  using Entry = std::pair<Cell, Levels>;
  const std::vector<Move> moves = moves_of(puzzle);
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  std::set<Levels> settled;
  for (queue.push({0, puzzle.start}); !queue.empty();) {
    const auto [cost, levels] = queue.top();
    queue.pop();
    if (!settled.insert(levels).second) continue;
    if (is_goal(std::span(levels).first(puzzle.vessels))) return cost;
    for (const Move move : moves) {
      Levels next = levels;
      const int volume = pour(move, puzzle.capacities, next);
      if (volume > 0) queue.push({cost + (puzzle.cost == Cost::moves ? 1 : volume), next});
    }
  }
  return kNone;
}

}  // namespace jugbase
