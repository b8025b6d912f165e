#include "solvers/walkthrough.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "jugbase/error.hpp"
#include "support/quantity.hpp"

namespace jugbase {
namespace {

/// For each target, the cheapest state that meets it.
using Ends = std::map<int, const Reached*>;

std::string name_of(Move move, std::span<const std::string> names, const Notation& notation) {
  // A judge that names moves has the two jugs first.
  if (notation.moves) return std::string(notation.name_of(move));
  if (move.from == kTap) return "fill " + names[move.to];
  if (move.to == kTap) return "empty " + names[move.from];
  return fmt::format("pour {} {}", names[move.from], names[move.to]);
}

void add_ways(Walkthrough& walkthrough, const Ends& ends, const Notation& notation) {
  std::size_t moves = 0;
  for (const auto& [target, end] : ends) {
    Walkthrough::Way way{target, end->cost, {}};
    for (const Reached* state = end; state->before != nullptr; state = state->before) {
      if (++moves > Walkthrough::kMaxMoves) {
        throw Error(fmt::format("the puzzle is too large: its answer takes over {} moves to show",
                                grouped(Walkthrough::kMaxMoves)));
      }
      way.steps.push_back({name_of(state->move, walkthrough.names, notation),
                           {state->levels.begin(), state->levels.end()}});
    }
    std::ranges::reverse(way.steps);
    walkthrough.ways.push_back(std::move(way));
  }
}

/// It may stop once the input's own target is met, since no other can be better.
Ends ends_within_reach(const Problem& problem, const Input& input, PlainSearch& search) {
  const Question question = problem.rules.question;
  Ends ends;
  while (question == Question::every_target || !ends.contains(problem.target(input))) {
    const Reached* const state = search.next();
    if (state == nullptr) break;
    if (question == Question::least_distance && state->cost > problem.most_moves(input)) break;
    problem.rules.goal.targets_met(state->levels, [&](int target) { ends.emplace(target, state); });
  }
  return ends;
}

}  // namespace

std::string Walkthrough::text(const Way& way, std::size_t most) const {
  const std::size_t width =
      std::max<std::size_t>(std::to_string(std::ranges::max(puzzle.capacities)).size() + 1, 6);
  const auto line = [&](std::string_view number, std::string_view move, const auto& columns) {
    std::string text = fmt::format("{:>5}  {:<9}", number, move);
    for (const auto& column : columns) text += fmt::format("{:>{}}", column, width);
    return text + '\n';
  };
  std::string text =
      line("", "", names) + line("", "start", std::span(puzzle.start).first(puzzle.vessels));
  for (std::size_t step = 0; step < way.steps.size(); ++step) {
    if (step == most / 2 && way.steps.size() > most) {
      text += "  ...\n";
      step = way.steps.size() - most / 2;
    }
    text += line(std::to_string(step + 1), way.steps[step].move, way.steps[step].levels);
  }
  return text;
}

Walkthrough walk_through(const Problem& problem, const Input& input) {
  PlainSearch search(puzzle_of(problem, input));
  const std::span names = problem.layout.fields.first(problem.vessels());
  Walkthrough walkthrough{search.puzzle(), {names.begin(), names.end()}};
  Ends ends = ends_within_reach(problem, input, search);
  const int target = problem.target(input);
  const auto distance = [target](const auto& end) { return std::abs(end.first - target); };

  if (problem.rules.question == Question::every_target) {
    for (const auto& [amount, end] : ends) walkthrough.answer.push_back(amount);
  } else if (problem.rules.question == Question::nearest_below) {
    const auto [amount, end] = *std::prev(ends.upper_bound(target));
    walkthrough.answer = {end->cost, amount};
    ends = Ends{{amount, end}};
  } else if (problem.rules.question == Question::least_distance) {
    const auto nearest = *std::ranges::min_element(ends, {}, distance);
    walkthrough.answer = {distance(nearest)};
    ends = Ends{nearest};
  } else {
    std::erase_if(ends, distance);
    if (!ends.empty()) walkthrough.answer = {ends.at(target)->cost};
  }
  add_ways(walkthrough, ends, problem.judges.front().notation);
  return walkthrough;
}

Walkthrough walk_through(const Puzzle& puzzle,
                         const std::function<bool(std::span<const int>)>& is_goal) {
  Walkthrough walkthrough{puzzle, {}};
  for (const char letter : std::string_view("ABCDEFGH", puzzle.vessels)) {
    walkthrough.names.emplace_back(1, letter);
  }
  PlainSearch search(puzzle);
  if (const Reached* const end = search.find(is_goal)) {
    walkthrough.answer = {end->cost};
    add_ways(walkthrough, {{0, end}}, {});
  }
  return walkthrough;
}

}  // namespace jugbase
