#include "cli/pictures/vessels_picture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/quantity.hpp"

namespace jugbase::cli {
namespace {

constexpr double kMargin = 20;
constexpr double kTallest = 70;
constexpr double kFrameHeight = kTallest + 66;
constexpr double kHeadingHeight = 28;
constexpr std::size_t kMostFrames = 200;

/// The vessels at one moment, or without levels, a note of the moves that are left out.
struct Frame {
  std::string caption;
  std::span<const int> levels{};
};

std::vector<Frame> frames_of(const Puzzle& puzzle, std::span<const Step> steps, std::size_t most) {
  std::vector<Frame> frames{{"start", puzzle.in_use(puzzle.start)}};
  const std::size_t kept = most / 2 - 1;
  for (std::size_t step = 0; step < steps.size(); ++step) {
    if (step == kept && steps.size() >= most) {
      frames.push_back({counted(steps.size() - 2 * kept, "more move")});
      step = steps.size() - kept;
    }
    frames.push_back({fmt::format("{}. {}", step + 1, puzzle.name_of(steps[step].move)),
                      puzzle.in_use(steps[step].levels)});
  }
  return frames;
}

class Storyboard {
 public:
  explicit Storyboard(const Puzzle& puzzle)
      : puzzle_(&puzzle),
        largest_(std::ranges::max(puzzle.capacities)),
        pitch_(std::max(36.0, 8.0 * static_cast<double>(std::to_string(largest_).size() + 3))),
        frame_width_(std::max(pitch_ * static_cast<double>(puzzle.vessels) + 26, 112.0)),
        columns_(std::max<std::size_t>(static_cast<std::size_t>(960 / frame_width_), 4)) {}

  [[nodiscard]] std::size_t columns() const { return columns_; }

  [[nodiscard]] Point size(std::size_t frames) const {
    const std::size_t lines = (frames + columns_ - 1) / columns_;
    return {frame_width_ * static_cast<double>(std::min(frames, columns_)),
            kFrameHeight * static_cast<double>(lines)};
  }

  void draw(Svg& svg, double top, std::span<const Frame> frames, bool ends_at_goal) const {
    for (std::size_t number = 0; number < frames.size(); ++number) {
      const std::size_t line = number / columns_;
      const Point corner{kMargin + frame_width_ * static_cast<double>(number % columns_),
                         top + kFrameHeight * static_cast<double>(line)};
      const bool is_goal = ends_at_goal && number + 1 == frames.size();
      svg.box(corner, {frame_width_ - 8, kFrameHeight - 8}, is_goal ? "#fff3c4" : "#f4f4f4");
      draw_frame(svg, corner, frames[number]);
    }
  }

 private:
  void draw_frame(Svg& svg, Point corner, const Frame& frame) const {
    const double middle = corner.x + (frame_width_ - 8) / 2;
    svg.text({middle, corner.y + (frame.levels.empty() ? kFrameHeight / 2 : 13)}, frame.caption,
             {.size = 12, .anchor = Anchor::middle});
    const double floor = corner.y + 38 + kTallest;
    double x = middle - pitch_ * static_cast<double>(frame.levels.size() - 1) / 2;
    for (std::size_t vessel = 0; vessel < frame.levels.size(); ++vessel, x += pitch_) {
      const int capacity = puzzle_->capacities[vessel];
      const double height = std::max(kTallest * capacity / largest_, 6.0);
      const double water = height * frame.levels[vessel] / capacity;
      svg.box({x - 12, floor - height}, {24, height}, "#fff");
      svg.box({x - 12, floor - water}, {24, water}, "#4a9be8");
      svg.box({x - 12, floor - height}, {24, height}, "none", "#444");
      svg.text({x, floor - height - 8}, std::to_string(frame.levels[vessel]),
               {.size = 12, .anchor = Anchor::middle, .colour = "#1464c8"});
      svg.text({x, floor + 10}, fmt::format("{} ({})", puzzle_->names[vessel], capacity),
               {.size = 10, .anchor = Anchor::middle, .colour = kGrey});
    }
  }

  const Puzzle* puzzle_;
  int largest_;
  double pitch_;  ///< From one vessel to the next.
  double frame_width_;
  std::size_t columns_;
};

}  // namespace

Svg vessels_picture(const Puzzle& puzzle, std::span<const Route> routes, const Captions& captions) {
  const auto& [title, subtitle, headings] = captions;
  const Storyboard board(puzzle);
  std::vector<std::vector<Frame>> strips;
  for (const Route& route : routes) {
    const std::size_t lines = kMostFrames / routes.size() / board.columns();
    strips.push_back(
        frames_of(puzzle, route.steps, std::max<std::size_t>(lines, 1) * board.columns()));
  }
  if (strips.empty()) strips.push_back(frames_of(puzzle, {}, kMostFrames));

  const double heading_height = headings.empty() ? 0 : kHeadingHeight;
  double top = subtitle.empty() ? 48 : 66;
  // These widths of a letter are generous guesses, since the font is not known.
  Point size{static_cast<double>(std::max(10 * title.size(), 7 * subtitle.size())), top};
  for (const std::vector<Frame>& strip : strips) {
    size = {std::max(size.x, board.size(strip.size()).x),
            size.y + heading_height + board.size(strip.size()).y};
  }
  Svg svg({size.x + 2 * kMargin - 8, size.y + kMargin - 8});
  svg.text({kMargin, 26}, title, {.size = 18});
  if (!subtitle.empty()) svg.text({kMargin, 48}, subtitle, {.colour = kGrey});
  for (std::size_t number = 0; number < strips.size(); ++number) {
    if (!headings.empty()) svg.text({kMargin, top + 14}, headings[number]);
    board.draw(svg, top + heading_height, strips[number], !routes.empty());
    top += heading_height + board.size(strips[number].size()).y;
  }
  return svg;
}

}  // namespace jugbase::cli
