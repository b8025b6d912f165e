#include "solvers/walkthrough.hpp"

#include <fmt/format.h>

#include "jugbase/error.hpp"
#include "support/quantity.hpp"

namespace jugbase {
namespace {

/// Adds the number of its moves to `shown`.
Route route_to(const Puzzle& puzzle, const Reached* end, std::size_t& shown) {
  std::vector<Move> moves;
  for (; end->before != nullptr; end = end->before) moves.push_back(end->move);
  require_showable(shown += moves.size());
  std::ranges::reverse(moves);
  return replay(puzzle, moves);
}

/// For each settled state, by its number: how many cheapest routes lead from it to a goal.
std::vector<std::uint64_t> routes_from_each(PlainSearch& search, const Puzzle& puzzle,
                                            const GoalTest& is_goal, std::int64_t least_cost) {
  const std::span states = search.settle(least_cost);
  std::vector<std::uint64_t> counts(states.size());
  // Every move costs something, so it leads to a state that is settled later.
  for (std::size_t number = states.size(); number-- > 0;) {
    const Reached& state = *states[number];
    if (state.cost == least_cost && is_goal(puzzle.in_use(*state.levels))) counts[number] = 1;
    if (state.cost >= least_cost) continue;
    for (const Edge& edge : search.edges_from(state)) {
      if (!edge.is_cheapest || edge.to->cost > least_cost) continue;
      counts[number] +=
          std::min(counts[edge.to->number], CheapestRoutes::kTooMany - counts[number]);
    }
  }
  return counts;
}

}  // namespace

void require_showable(std::size_t moves) {
  if (moves <= Route::kMaxShownMoves) return;
  throw Error(fmt::format("the puzzle is too large: its answer takes over {} moves to show",
                          grouped(Route::kMaxShownMoves)));
}

Walkthrough walk_through(const Problem& problem, const Input& input) {
  const AnswerKind& kind = problem.kind;
  const int own_target = problem.target(input);
  Walkthrough found{puzzle_of(problem, input)};
  PlainSearch search(found.puzzle);
  std::map<int, const Reached*> ends;
  Costs costs;
  while (kind.is_list || !ends.contains(own_target)) {
    const Reached* const state = search.next();
    if (state == nullptr) break;
    if (kind.most_cost != nullptr && state->cost > kind.most_cost(input)) break;
    problem.rules.goal.targets_met(found.puzzle.in_use(*state->levels), [&](int target) {
      ends.emplace(target, state);
      costs.emplace(target, state->cost);
    });
  }

  if (!kind.is_cell()) {
    found.finding = kind.find(input, costs);
  } else if (costs.contains(own_target)) {
    found.finding = {{costs[own_target]}, {own_target}};
  }
  for (std::size_t shown = 0; const int target : found.finding.targets) {
    found.routes.push_back(route_to(found.puzzle, ends[target], shown));
  }
  return found;
}

Walkthrough walk_through(const Puzzle& puzzle, const GoalTest& is_goal) {
  PlainSearch search(puzzle);
  const Reached* const end = search.find(is_goal);
  if (end == nullptr) return {puzzle};
  std::size_t shown = 0;
  return {puzzle, {{end->cost}, {0}}, {route_to(puzzle, end, shown)}};
}

CheapestRoutes cheapest_routes(const Puzzle& puzzle, const GoalTest& is_goal) {
  PlainSearch search(puzzle);
  const Reached* const end = search.find(is_goal);
  if (end == nullptr) return {};
  const std::vector<std::uint64_t> counts = routes_from_each(search, puzzle, is_goal, end->cost);

  CheapestRoutes routes{counts[0]};
  std::size_t shown = 0;
  while (routes.first.size() < std::min<std::uint64_t>(routes.count, CheapestRoutes::kListed)) {
    // The next route is found by passing over as many as are listed, whole branches at a time.
    std::uint64_t to_skip = routes.first.size();
    std::vector<Move> moves;
    for (const Reached* state = search.settle(0)[0]; state->cost < end->cost;) {
      for (const Edge& edge : search.edges_from(*state)) {
        if (!edge.is_cheapest || edge.to->cost > end->cost) continue;
        if (to_skip < counts[edge.to->number]) {
          moves.push_back(edge.move);
          state = edge.to;
          break;
        }
        to_skip -= counts[edge.to->number];
      }
    }
    require_showable(shown += moves.size());
    routes.first.push_back(replay(puzzle, moves));
  }
  return routes;
}

}  // namespace jugbase
