#include "format/fit.hpp"

namespace jugbase {

[[gnu::flatten]] std::optional<Fit> Fit::of(std::string_view bytes, Laps laps) {
  Fit fit;
  std::uint32_t start = 0;
  for (std::size_t piece = 0; piece < fit.pieces_.size() && start < laps.period; ++piece) {
    if (piece == 1) fit.first_end_ = static_cast<std::int16_t>(start);
    if (piece == 2) fit.second_end_ = static_cast<std::int16_t>(start - laps.period / 2U);
    const Segment segment = bytes.empty()
                                ? Segment{0, static_cast<std::uint32_t>(kNone), laps.period}
                                : take_segment(bytes, laps, start);
    fit.pieces_[piece] = {kShapes[segment.shape], segment.base};
    start = segment.end;
  }
  if (start != laps.period || !bytes.empty()) return std::nullopt;
  // A lap of one cell becomes flat, so that a probe need not know that its stride is 0.
  if (laps.period == 1) {
    Piece& only = fit.pieces_[0];
    only = {kShapes[0], only.base + only.shape.rise(0, 1, [](auto) { return 0U; })};
  }
  return fit;
}

}  // namespace jugbase
