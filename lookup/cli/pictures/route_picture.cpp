#include "cli/pictures/route_picture.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "puzzle/judge_text.hpp"

namespace jugbase {
namespace {

// A longer route would be a hatch of lines, so only its first and last moves are drawn.
constexpr std::size_t kMostArrows = 24;
constexpr std::size_t kArrowsAtEachEnd = 4;

/// The rectangle of states. Every state of a route lies on its edge.
class Plane {
 public:
  explicit Plane(Pair jugs)
      : jugs_(jugs), margin_(120 + 22 * std::ceil(std::log10(std::ranges::max(jugs) + 1))) {
    const double side = std::clamp(12.0 * std::ranges::max(jugs), 420.0, 600.0);
    const double unit = side / std::ranges::max(jugs);
    size_ = {std::max(unit * jugs[0], 240.0), std::max(unit * jugs[1], 240.0)};
  }

  [[nodiscard]] Pair jugs() const { return jugs_; }
  /// The room for labels on each side.
  [[nodiscard]] double margin() const { return margin_; }
  [[nodiscard]] Point corner() const { return {margin_ + 30, margin_ + 65}; }
  [[nodiscard]] Point size() const { return size_; }
  [[nodiscard]] Point at(Pair levels) const {
    return {corner().x + size_.x * levels[0] / jugs_[0],
            corner().y + size_.y - size_.y * levels[1] / jugs_[1]};
  }

 private:
  Pair jugs_;
  double margin_;
  Point size_{};
};

void draw_plane(Svg& svg, const Plane& plane, std::span<const std::string_view> names) {
  const auto [a, b] = plane.jugs();
  const Point size = plane.size();
  for (int x = 0; x <= a; x += tick_step(60 * a / size.x)) {
    svg.line(plane.at({x, 0}), plane.at({x, b}), "#e4e4e4", 1);
  }
  for (int y = 0; y <= b; y += tick_step(60 * b / size.y)) {
    svg.line(plane.at({0, y}), plane.at({a, y}), "#e4e4e4", 1);
  }
  svg.box(plane.corner(), size, "none", "#aaa");
  svg.text({plane.corner().x + size.x / 2, plane.corner().y + size.y + plane.margin()},
           fmt::format("level of {}, from 0 to {}", names[0], a),
           {.anchor = Anchor::middle, .colour = kGrey});
  svg.text({20, plane.corner().y + size.y / 2},
           fmt::format("level of {}, from 0 to {}", names[1], b),
           {.anchor = Anchor::middle, .upright = true, .colour = kGrey});
}

/// Writes labels outside the plane, and drops any that would cover an earlier one.
class Labels {
 public:
  Labels(Svg& svg, const Plane& plane, double size) : svg_(&svg), plane_(&plane), size_(size) {}

  void add(Pair levels, std::string_view text, std::string_view colour) {
    Point at = plane_->at(levels);
    const bool upright = levels[0] != 0 && levels[0] != plane_->jugs()[0];
    const bool before = levels[upright ? 1 : 0] == 0;
    if (upright) {
      at.y += before ? 12 : -12;
    } else {
      at.x += before ? -12 : 12;
    }
    const auto covers = [&](Point other) {
      return std::hypot(other.x - at.x, other.y - at.y) < size_;
    };
    if (std::ranges::any_of(taken_, covers)) return;
    taken_.push_back(at);
    svg_->text(at, text, {size_, before ? Anchor::end : Anchor::start, upright, colour});
  }

 private:
  Svg* svg_;
  const Plane* plane_;
  double size_;
  std::vector<Point> taken_;
};

void draw_route(Svg& svg, const Plane& plane, const Notation& notation, const Route& route) {
  struct Step {
    Move move;
    Pair levels;
  };
  std::vector<Step> steps;
  route.walk([&](Move move, Pair levels) { steps.push_back({move, levels}); });
  const auto is_drawn = [&](std::size_t i) {
    return steps.size() <= kMostArrows || std::min(i, steps.size() - 1 - i) < kArrowsAtEachEnd;
  };
  const auto colour = [&](std::size_t i) {
    return shade(static_cast<double>(i + 1) / static_cast<double>(steps.size()));
  };
  Point from = plane.at({});
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Point to = plane.at(steps[i].levels);
    if (is_drawn(i)) {
      svg.line(from, to, colour(i), 2);
      svg.arrowhead(to, from, 16, colour(i));
    } else {
      svg.dot(to, 2, colour(i));
    }
    from = to;
  }
  svg.dot(plane.at({}), 5, shade(0));
  svg.dot(from, 7, "#000");
  svg.dot(from, 5, "#ffd21e");

  Labels labels(svg, plane, 12);
  const auto label = [&](std::size_t i) {
    return fmt::format("{}. {} ({}, {})", i + 1, notation.name_of(steps[i].move),
                       steps[i].levels[0], steps[i].levels[1]);
  };
  labels.add(steps.back().levels, label(steps.size() - 1), "#000");
  labels.add({}, "start (0, 0)", shade(0));
  for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
    if (is_drawn(i)) labels.add(steps[i].levels, label(i), colour(i));
  }
}

void draw_reachable(Svg& svg, const Plane& plane) {
  const auto [a, b] = plane.jugs();
  Labels labels(svg, plane, 11);
  const auto mark = [&](Pair levels) {
    svg.dot(plane.at(levels), 3, shade(0));
    labels.add(levels, fmt::format("({}, {})", levels[0], levels[1]), kGrey);
  };
  for (int level = 0; level <= std::max(a, b); level += std::gcd(a, b)) {
    for (const Pair levels : {Pair{0, level}, {a, level}, {level, 0}, {level, b}}) {
      if (levels[0] <= a && levels[1] <= b) mark(levels);
    }
  }
}

}  // namespace

Svg route_picture(const Task& task, const Input& input, Cell count) {
  const Problem& problem = task.problem;
  const Plane plane(problem.jugs(input));
  const std::string title = headline(task, input, count);
  const double title_width = 10.0 * static_cast<double>(title.size()) + 40;
  Svg svg({std::max(2 * plane.corner().x + plane.size().x, title_width),
           plane.corner().y + plane.size().y + plane.margin() + 20});
  svg.text({20, 26}, title, {.size = 18});
  svg.text({20, 50},
           count == kNone ? "The dots are the states that can be reached."
                          : "Each label is a move and the levels after it. The goal is yellow.",
           {.colour = kGrey});
  if (count > Cell{kMostArrows}) {
    svg.text({20, 68},
             "The dots are the states between the first and last moves, from blue to orange.",
             {.colour = kGrey});
  }
  draw_plane(svg, plane, problem.layout.fields.subspan(problem.rules.first_jug()));
  if (count == kNone) {
    draw_reachable(svg, plane);
  } else {
    draw_route(svg, plane, task.judge.notation, route_of(problem, input, count));
  }
  return svg;
}

}  // namespace jugbase
