#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>

// The one puzzle behind every problem: vessels, pours between them, a cost and a goal.
namespace jugbase {

/// Vessels count from 0. This number stands for the tap as a source, and the drain as a receiver.
inline constexpr std::uint8_t kTap = UINT8_MAX;

struct Move {
  std::uint8_t from;
  std::uint8_t to;

  bool operator==(const Move&) const = default;
};

/// Pours until the source is empty or the receiver is full, and returns the volume poured.
template <typename Levels>
constexpr int pour(Move move, const Levels& capacities, Levels& levels) {
  const int water = move.from == kTap ? INT32_MAX : levels[move.from];
  const int room = move.to == kTap ? INT32_MAX : capacities[move.to] - levels[move.to];
  const int volume = std::min(water, room);
  if (move.from != kTap) levels[move.from] -= volume;
  if (move.to != kTap) levels[move.to] += volume;
  return volume;
}

/// What a route is charged for: each move, or the volume that every fill, emptying and pour moves.
enum class Cost { moves, volume };

/// Which targets a state meets.
struct Goal {
  enum class Kind {
    any_vessel,  ///< Some vessel holds the target.
    one_vessel,  ///< `vessel` holds it, while the vessel `empty`, if there is one, holds nothing.
    total,       ///< The vessels hold it together.
    halves,      ///< Two vessels each hold half of the water. This is the only target, number 1.
  };

  Kind kind = Kind::any_vessel;
  std::size_t vessel = 0;
  std::optional<std::size_t> empty{};

  /// Calls `visit(target)` for each target that these levels meet.
  constexpr void targets_met(std::span<const int> levels, auto visit) const {
    if (kind == Kind::any_vessel) {
      for (const int level : levels) visit(level);
    } else if (kind == Kind::one_vessel) {
      if (!empty || levels[*empty] == 0) visit(levels[vessel]);
    } else if (const int water = std::accumulate(levels.begin(), levels.end(), 0);
               kind == Kind::total) {
      visit(water);
    } else {
      const auto is_half = [water](int level) { return 2 * level == water; };
      if (std::ranges::count_if(levels, is_half) == 2) visit(1);
    }
  }

  /// Whether the two jugs can swap places without changing any answer.
  [[nodiscard]] constexpr bool treats_jugs_alike() const { return kind != Kind::one_vessel; }

  [[nodiscard]] constexpr bool met(std::span<const int> levels, int target) const {
    bool found = false;
    targets_met(levels, [&](int other) { found = found || other == target; });
    return found;
  }
};

/// A problem's vessels are two empty jugs and their supply: a tap and a drain, or a full vessel.
struct Rules {
  std::optional<std::size_t> full{};  ///< The vessel that starts full: 0 or 2. Else there is a tap.
  Goal goal{};
  Cost cost = Cost::moves;

  [[nodiscard]] constexpr std::size_t vessels() const { return full ? 3 : 2; }
  /// This vessel and the next are the two jugs.
  [[nodiscard]] constexpr std::size_t first_jug() const { return full == 0 ? 1 : 0; }
};

/// What two jugs hold, or can hold.
using Pair = std::array<int, 2>;

/// The moves of two jugs, with their supply as the tap: fill each, empty each, pour each way.
inline constexpr std::array<Move, 6> kJugMoves{
    {{kTap, 0}, {kTap, 1}, {0, kTap}, {1, kTap}, {0, 1}, {1, 0}}};

/// The place of a move among those.
constexpr std::size_t number_of(Move move) {
  return move.from == kTap ? move.to : move.from + (move.to == kTap ? 2U : 4U);
}

}  // namespace jugbase
