#pragma once

#include <optional>

#include "format/segment_codec.hpp"

namespace jugbase {

/// The segments of one row, in a form that can be read without a branch. It holds at most three,
/// which is all that a row of right answers needs. It does not depend on the row's width, so all
/// the rows of a right table share a few Fits. The index stores a Fit's bytes as they are in
/// memory.
class Fit {
 public:
  /// A segment without its ends.
  struct Piece {
    Shape shape;
    std::uint32_t base;

    bool operator==(const Piece&) const = default;
  };

  /// The Fit of a coded row, or nothing if the row has over three segments or one beyond its first
  /// lap. Throws if `bytes` are malformed.
  static std::optional<Fit> of(std::string_view bytes, Laps laps);

  /// The piece that holds position k of the first lap.
  [[nodiscard]] const Piece& piece_at(int k, int period) const {
    return pieces_[static_cast<std::size_t>(k >= first_end_) +
                   static_cast<std::size_t>(k >= (period >> 1) + second_end_)];
  }

  bool operator==(const Fit&) const = default;

 private:
  static constexpr std::int16_t kNever = INT16_MAX;  ///< The last segment has no end.

  std::int16_t first_end_ = kNever;
  std::int16_t second_end_ = kNever;  ///< From the middle of the period, where right rows turn.
  std::array<Piece, 3> pieces_{};
};

}  // namespace jugbase
