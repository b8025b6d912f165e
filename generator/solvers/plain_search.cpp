#include "solvers/plain_search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "format/header.hpp"
#include "jugbase/error.hpp"
#include "support/quantity.hpp"

namespace jugbase {

std::size_t PlainSearch::Hash::operator()(const Levels& levels) const {
  return hash_of({reinterpret_cast<const char*>(levels.data()), sizeof(levels)});
}

PlainSearch::PlainSearch(const Puzzle& puzzle) : puzzle_(puzzle), moves_(puzzle.moves()) {
  if (std::ranges::max(puzzle.capacities) > kMaxCapacity) {
    throw Error("the puzzle is too large: a vessel holds at most " + grouped(kMaxCapacity));
  }
  reach(puzzle.start, 0, nullptr, {});
}

/// Calls `visit(move, levels, cost)` with the outcome of each move that changes the state.
void PlainSearch::for_each_move(const Reached& state, auto visit) const {
  for (const Move move : moves_) {
    Levels after = *state.levels;
    const int volume = pour(move, puzzle_.capacities, after);
    if (volume > 0) visit(move, after, state.cost + puzzle_.cost_of_pouring(volume));
  }
}

const Reached* PlainSearch::next() {
  while (!queue_.empty() && std::get<Reached*>(queue_.top())->number != Reached::kUnsettled) {
    queue_.pop();  // A cheaper route to it was found after this one.
  }
  if (queue_.empty()) return nullptr;
  Reached* const state = std::get<Reached*>(queue_.top());
  queue_.pop();
  state->number = static_cast<std::uint32_t>(settled_.size());
  settled_.push_back(state);
  for_each_move(*state, [&](Move move, const Levels& after, std::int64_t cost) {
    reach(after, cost, state, move);
  });
  return state;
}

const Reached* PlainSearch::find(const GoalTest& is_goal) {
  const Reached* state = next();
  while (state != nullptr && !is_goal(puzzle_.in_use(*state->levels))) state = next();
  return state;
}

std::span<const Reached* const> PlainSearch::settle(std::int64_t most_cost) {
  while (!queue_.empty() && std::get<std::int64_t>(queue_.top()) <= most_cost) next();
  return settled_;
}

std::vector<Edge> PlainSearch::edges_from(const Reached& state) const {
  std::vector<Edge> edges;
  for_each_move(state, [&](Move move, const Levels& after, std::int64_t cost) {
    const Reached& to = states_.at(after);
    edges.push_back({move, &to, cost == to.cost});
  });
  return edges;
}

void PlainSearch::reach(const Levels& levels, std::int64_t cost, const Reached* before, Move move) {
  const auto [entry, is_new] = states_.try_emplace(levels);
  auto& [key, state] = *entry;
  if (!is_new && state.cost <= cost) return;
  if (states_.size() > kMaxStates) {
    throw Error(
        fmt::format("the puzzle is too large: the search stops at {} states", grouped(kMaxStates)));
  }
  state = {&key, cost, before, move};
  queue_.emplace(cost, arrivals_++, &state);
}

}  // namespace jugbase
