#include "format/fit.hpp"

namespace jugbase {

[[gnu::flatten]] std::optional<Fit> Fit::of(std::string_view bytes, Laps laps) {
  Fit fit;
  std::uint32_t start = 0;
  for (std::size_t line = 0; line < fit.lines_.size() && start < laps.period; ++line) {
    if (line == 1) fit.first_end_ = start;
    if (line == 2) fit.second_end_ = start - laps.period / 2U;
    const Segment segment = bytes.empty()
                                ? Segment{0, static_cast<std::uint32_t>(kNone), laps.period}
                                : take_segment(bytes, laps, start);
    fit.lines_[line] = {kShapes[segment.shape], segment.base};
    start = segment.end;
  }
  if (start != laps.period || !bytes.empty()) return std::nullopt;
  // A lap of one cell becomes a flat line, which reads the same whatever cell() is given.
  if (laps.period == 1) {
    fit.lines_[0] = {kShapes[0],
                     static_cast<std::uint32_t>(fit.cell(0, 1, [](auto) { return 0U; }))};
  }
  return fit;
}

}  // namespace jugbase
