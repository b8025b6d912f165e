#include "solvers/row_search.hpp"

#include <utility>

namespace jugbase {
namespace {

/// Two jugs and their supply. A state is the levels of the jugs, and of the supply if that is a
/// third vessel and not a tap.
template <std::size_t Vessels>
class RowSearch {
 public:
  explicit RowSearch(const Problem& problem) : problem_(&problem) {}

  void operator()(const Capacities& capacities, std::span<Cell> row) {
    const Rules& rules = problem_->rules;
    const auto [a, b] = problem_->jugs(capacities);
    sizes_ = {a, b};
    State start{};
    if (rules.full) start.back() = sizes_.back() = capacities[*rules.full];
    search(start, row.size());
    std::copy_n(costs_.begin() + problem_->layout.first_target, row.size(), row.begin());
    if (problem_->kind.is_list) {
      for (Cell& cell : row) cell = std::min(cell, 0);
    }
  }

 private:
  using State = std::array<int, Vessels>;

  struct Node {
    State state;
    Cell cost;
  };

  void search(const State& start, std::size_t width) {
    visited_.assign(4 * as_size(std::max(sizes_[0], sizes_[1]) + 1), 0);
    reached_.resize(std::max(reached_.size(), visited_.size()));
    costs_.assign(std::max(as_size(std::ranges::max(sizes_)), width) + 1, kNone);
    const Rules rules = problem_->rules;
    const std::span<const Node> nodes =
        rules.cost == Cost::moves ? breadth_first(start) : cheapest_first(start);
    // Going from the dearest state to the cheapest leaves each target with its least cost.
    std::for_each(nodes.rbegin(), nodes.rend(), [&](const Node& node) {
      rules.goal.targets_met(node.state, [&](int target) { costs_[as_size(target)] = node.cost; });
    });
  }

  /// Both searches return every state that can be reached, cheapest first.
  std::span<const Node> breadth_first(const State& start) {
    const State sizes = sizes_;
    const std::span<std::uint16_t> visited = visited_;
    auto tail = reached_.begin();
    *tail++ = {start, 0};
    visited[index_of(sizes, start)] = 1;
    for (auto head = reached_.begin(); head != tail; ++head) {
      const Node node = *head;
      for_each_move(sizes, node.state, [&](const State& next, int /*volume*/) {
        if (visited[index_of(sizes, next)] != 0) return;
        visited[index_of(sizes, next)] = 1;
        *tail++ = {next, node.cost + 1};
      });
    }
    return {reached_.begin(), tail};
  }

  std::span<const Node> cheapest_first(const State& start) {
    const State sizes = sizes_;
    least_.assign(visited_.size(), INT32_MAX);
    least_[index_of(sizes, start)] = 0;
    auto tail = reached_.begin();
    for (open_.assign(1, {start, 0}); !open_.empty();) {
      // Only a handful of paths are ever open, so a scan beats a heap.
      const auto nearest = std::ranges::min_element(open_, {}, &Node::cost);
      const Node node = std::exchange(*nearest, open_.back());
      open_.pop_back();
      if (node.cost > least_[index_of(sizes, node.state)]) continue;
      *tail++ = node;
      for_each_move(sizes, node.state, [&](const State& next, int volume) {
        if (Cell& least = least_[index_of(sizes, next)]; node.cost + volume < least) {
          least = node.cost + volume;
          open_.push_back({next, least});
        }
      });
    }
    return {reached_.begin(), tail};
  }

  /// Calls `visit(next, volume)` for each of the six moves that changes the state.
  [[gnu::always_inline]] static void for_each_move(const State& sizes, const State& state,
                                                   auto visit) {
    constexpr std::uint8_t kSupply = Vessels == 2 ? kTap : 2;
#pragma GCC unroll 6
    for (const Move move :
         {Move{kSupply, 0}, {kSupply, 1}, {0, kSupply}, {1, kSupply}, {0, 1}, {1, 0}}) {
      State next = state;
      const int volume = pour(move, sizes, next);
      if (volume > 0) visit(next, volume);
    }
  }

  /// A pour leaves a vessel empty or full, so the states lie on the edge of a polygon: the first
  /// jug is empty or full, or else the second holds its least or its most. This numbers them.
  static std::size_t index_of(const State& sizes, const State& state) {
    const int x = state[0];
    const int y = state[1];
    return as_size(x == 0 ? 4 * y : x == sizes[0] ? 4 * y + 1 : y == 0 ? 4 * x + 2 : 4 * x + 3);
  }

  const Problem* problem_;
  State sizes_{};
  std::vector<Cell> costs_;  ///< By target.
  std::vector<Node> reached_;
  std::vector<Node> open_;
  /// These flags are not bytes, since the compiler must assume that a byte aliases every variable.
  std::vector<std::uint16_t> visited_;
  std::vector<Cell> least_;
};

}  // namespace

RowFiller row_search(const Problem& problem) {
  return problem.rules.full ? RowFiller(RowSearch<3>(problem)) : RowFiller(RowSearch<2>(problem));
}

}  // namespace jugbase
