#include "cli/pictures/difference_map.hpp"

#include <fmt/format.h>

#include <cmath>

#include "support/quantity.hpp"

namespace jugbase {
namespace {

constexpr Point kCorner{70, 110};
constexpr double kSide = 600;

/// A colour from blue to orange. It is logarithmic, so that one difference shows beside thousands.
std::string heat(std::uint64_t count, std::uint64_t most) {
  const double share = most == 1 ? 0 : std::log(count) / std::log(most);
  const auto between = [share](double from, double to) {
    return std::lround(std::lerp(from, to, share));
  };
  return fmt::format("#{:02x}{:02x}{:02x}", between(20, 225), between(100, 80), between(200, 10));
}

void draw_legend(Svg& svg, std::uint64_t most) {
  Point at{kCorner.x + kSide + 24, kCorner.y + 8};
  svg.text(at, "differences", {.colour = kGrey});
  for (std::uint64_t count = most; count > 0; count = count == 1 ? 0 : (count + 3) / 4) {
    at.y += 22;
    svg.box({at.x, at.y - 7}, {14, 14}, heat(count, most));
    svg.text({at.x + 22, at.y}, grouped(count));
  }
}

}  // namespace

void DifferenceMap::add(const Input& input) {
  const auto [a, b] = problem_->jugs(input);
  ++squares_[{(a - 1) / bin_, (b - 1) / bin_}];
}

Svg DifferenceMap::picture(std::string_view title, std::span<const std::string> notes) const {
  Svg svg({kCorner.x + kSide + 150, kCorner.y + kSide + 60});
  svg.text({20, 26}, fmt::format("{}: {}", problem_->name, title), {.size = 18});
  for (double y = 54; const std::string& note : notes) {
    svg.text({20, y}, note, {.size = 12, .colour = kGrey});
    y += 18;
  }

  const int squares = (limit_ + bin_ - 1) / bin_;
  const double square = kSide / squares;
  const double bottom = kCorner.y + kSide;
  svg.box(kCorner, {kSide, kSide}, "#f6f6f6", "#aaa");
  const int step = tick_step(limit_ / 10.0);
  for (int capacity = step; capacity <= limit_; capacity += step) {
    const double offset = (capacity - 0.5) * square / bin_;
    svg.text({kCorner.x + offset, bottom + 14}, std::to_string(capacity),
             {.anchor = Anchor::middle});
    svg.text({kCorner.x - 8, bottom - offset}, std::to_string(capacity), {.anchor = Anchor::end});
  }
  const auto axis = [&](std::size_t jug) {
    return fmt::format("capacity {}", problem_->layout.fields[problem_->rules.first_jug() + jug]);
  };
  svg.text({kCorner.x + kSide / 2, bottom + 40}, axis(0),
           {.anchor = Anchor::middle, .colour = kGrey});
  svg.text({16, kCorner.y + kSide / 2}, axis(1),
           {.anchor = Anchor::middle, .upright = true, .colour = kGrey});

  std::uint64_t most = 0;
  for (const auto& [place, count] : squares_) most = std::max(most, count);
  for (const auto& [place, count] : squares_) {
    svg.box({kCorner.x + place[0] * square, bottom - (place[1] + 1) * square}, {square, square},
            heat(count, most));
  }
  if (most > 0) draw_legend(svg, most);
  return svg;
}

}  // namespace jugbase
