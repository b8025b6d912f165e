#include "solvers/plain_search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "format/header.hpp"
#include "jugbase/error.hpp"
#include "support/quantity.hpp"

namespace jugbase {

Puzzle puzzle_of(const Problem& problem, const Capacities& capacities) {
  const Rules& rules = problem.rules;
  Puzzle puzzle{.vessels = rules.vessels(), .capacities{}, .tap = !rules.full, .cost = rules.cost};
  std::copy_n(capacities.begin(), puzzle.vessels, puzzle.capacities.begin());
  if (rules.full) puzzle.start[*rules.full] = capacities[*rules.full];
  return puzzle;
}

std::size_t PlainSearch::Hash::operator()(const Levels& levels) const {
  return hash_of({reinterpret_cast<const char*>(levels.data()), sizeof(levels)});
}

PlainSearch::PlainSearch(const Puzzle& puzzle) : puzzle_(puzzle) {
  if (std::ranges::max(puzzle.capacities) > kMaxCapacity) {
    throw Error("the puzzle is too large: a vessel holds at most " + grouped(kMaxCapacity));
  }
  for (std::size_t vessel = 0; vessel < puzzle.vessels; ++vessel) {
    const auto from = static_cast<std::uint8_t>(vessel);
    if (puzzle.tap) moves_.insert(moves_.end(), {{kTap, from}, {from, kTap}});
    for (std::size_t to = 0; to < puzzle.vessels; ++to) {
      if (to != from) moves_.push_back({from, static_cast<std::uint8_t>(to)});
    }
  }
  reach(puzzle.start, 0, nullptr, {});
}

const Reached* PlainSearch::next() {
  while (!queue_.empty()) {
    const auto [cost, arrival, state] = queue_.top();
    queue_.pop();
    if (cost > state->cost) continue;
    Levels levels{};
    std::ranges::copy(state->levels, levels.begin());
    for (const Move move : moves_) {
      Levels after = levels;
      const int volume = pour(move, puzzle_.capacities, after);
      if (volume > 0) reach(after, cost + (puzzle_.cost == Cost::moves ? 1 : volume), state, move);
    }
    return state;
  }
  return nullptr;
}

const Reached* PlainSearch::find(const std::function<bool(std::span<const int>)>& is_goal) {
  const Reached* state = next();
  while (state != nullptr && !is_goal(state->levels)) state = next();
  return state;
}

void PlainSearch::reach(const Levels& levels, std::int64_t cost, const Reached* before, Move move) {
  const auto [entry, is_new] = states_.try_emplace(levels);
  auto& [key, state] = *entry;
  if (!is_new && state.cost <= cost) return;
  if (states_.size() > kMaxStates) {
    throw Error(
        fmt::format("the puzzle is too large: the search stops at {} states", grouped(kMaxStates)));
  }
  state = {std::span(key).first(puzzle_.vessels), cost, before, move};
  queue_.emplace(cost, arrivals_++, &state);
}

}  // namespace jugbase
