#include "puzzle/route.hpp"

#include <fmt/format.h>

#include "support/quantity.hpp"
#include "support/strings.hpp"

namespace jugbase {

std::vector<Move> Puzzle::moves() const {
  std::vector<Move> all;
  for (std::size_t vessel = 0; vessel < vessels; ++vessel) {
    const auto from = static_cast<std::uint8_t>(vessel);
    if (has_tap) all.insert(all.end(), {{kTap, from}, {from, kTap}});
    for (std::size_t to = 0; to < vessels; ++to) {
      if (to != from) all.push_back({from, static_cast<std::uint8_t>(to)});
    }
  }
  return all;
}

std::string Puzzle::name_of(Move move) const {
  if (notation != nullptr) return std::string(notation->name_of(move));
  if (move.from == kTap) return fmt::format("fill {}", names[move.to]);
  if (move.to == kTap) return fmt::format("empty {}", names[move.from]);
  return fmt::format("pour {} {}", names[move.from], names[move.to]);
}

Puzzle puzzle_of(const Problem& problem, const Capacities& capacities) {
  const Rules& rules = problem.rules;
  const Notation& notation = problem.judges.front().notation;
  Puzzle puzzle{.vessels = rules.vessels(),
                .has_tap = !rules.full,
                .cost = rules.cost,
                .names = problem.layout.fields,
                .notation = notation.moves ? &notation : nullptr};
  std::copy_n(capacities.begin(), puzzle.vessels, puzzle.capacities.begin());
  if (rules.full) puzzle.start[*rules.full] = capacities[*rules.full];
  return puzzle;
}

Route replay(const Puzzle& puzzle, std::span<const Move> moves) {
  Route route{puzzle.start};
  route.steps.reserve(moves.size());
  for (Levels levels = puzzle.start; const Move move : moves) {
    route.cost += puzzle.cost_of_pouring(pour(move, puzzle.capacities, levels));
    route.steps.push_back({move, levels});
  }
  return route;
}

std::string cost_text(const Puzzle& puzzle, const Route& route) {
  std::string moves = counted(route.steps.size(), "move");
  if (puzzle.cost == Cost::moves) return moves;
  return fmt::format("{} poured in {}", grouped(static_cast<std::uint64_t>(route.cost)), moves);
}

std::string review(const Puzzle& puzzle, const Route& route, const GoalTest& is_goal,
                   std::int64_t least_cost) {
  const std::string subject = "the route of " + cost_text(puzzle, route);
  if (!is_goal(puzzle.in_use(route.end()))) {
    const auto at_goal = std::ranges::find_if(
        route.steps, [&](const Step& step) { return is_goal(puzzle.in_use(step.levels)); });
    return fmt::format(
        "{} ends with levels {}, which is not the goal{}", subject,
        joined(puzzle.in_use(route.end()), puzzle.vessels == 2 ? " and " : " "),
        at_goal == route.steps.end()
            ? ""
            : fmt::format("; it was there after move {}", at_goal - route.steps.begin() + 1));
  }
  if (route.cost <= least_cost) return subject + " reaches the goal at the least cost";
  return fmt::format("{} reaches the goal, but {}: {} would do", subject,
                     puzzle.cost == Cost::moves ? "is too long" : "pours too much",
                     grouped(static_cast<std::uint64_t>(least_cost)));
}

}  // namespace jugbase
