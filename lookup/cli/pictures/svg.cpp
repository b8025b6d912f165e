#include "cli/pictures/svg.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "jugbase/error.hpp"
#include "support/atomic_file.hpp"
#include "support/quote.hpp"

namespace jugbase {

Svg::Svg(Point size)
    : body_(
          fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}")"
                      R"( viewBox="0 0 {0:.0f} {1:.0f}" font-family="sans-serif">{2})",
                      size.x, size.y, '\n')) {
  box({0, 0}, size, "#fff");
}

void Svg::text(Point at, std::string_view content, const TextStyle& style) {
  constexpr std::array kAnchors{"start", "middle", "end"};
  body_ += fmt::format(
      R"svg(<text transform="translate({:.1f} {:.1f}){}" y="{:.1f}" font-size="{:g}" text-anchor="{}" fill="{}">)svg",
      at.x, at.y, style.upright ? " rotate(-90)" : "", 0.35 * style.size, style.size,
      kAnchors.at(static_cast<std::size_t>(style.anchor)), style.colour);
  body_ += xml_text(content) + "</text>\n";
}

void Svg::line(Point from, Point to, std::string_view colour, double width) {
  body_ +=
      fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" stroke-width="{:g}"/>{})",
                  from.x, from.y, to.x, to.y, colour, width, '\n');
}

void Svg::box(Point corner, Point size, std::string_view fill, std::string_view stroke) {
  body_ += fmt::format(
      R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}" stroke="{}"/>{})",
      corner.x, corner.y, size.x, size.y, fill, stroke, '\n');
}

void Svg::dot(Point centre, double radius, std::string_view fill) {
  body_ += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="{}"/>{})", centre.x,
                       centre.y, radius, fill, '\n');
}

void Svg::arrowhead(Point tip, Point from, double length, std::string_view fill) {
  const double scale = length / std::hypot(tip.x - from.x, tip.y - from.y);
  const Point back{(from.x - tip.x) * scale, (from.y - tip.y) * scale};
  body_ += fmt::format(R"(<path d="M{:.1f} {:.1f}l{:.1f} {:.1f}l{:.1f} {:.1f}z" fill="{}"/>{})",
                       tip.x, tip.y, back.x + 0.35 * back.y, back.y - 0.35 * back.x, -0.7 * back.y,
                       0.7 * back.x, fill, '\n');
}

std::string shade(double fraction) {
  const auto between = [fraction](double from, double to) {
    return std::lround(std::lerp(from, to, fraction));
  };
  return fmt::format("#{:02x}{:02x}{:02x}", between(20, 225), between(100, 80), between(200, 10));
}

int tick_step(double least) {
  for (int power = 1;; power *= 10) {
    for (const int digit : {1, 2, 5}) {
      if (digit * power >= least) return digit * power;
    }
  }
}

void save_picture(const std::filesystem::path& path, const Svg& picture) {
  if (path.extension() != ".svg" && is_regular_file(path) && file_size(path) > 0) {
    throw Error(shell_word(path.native()) +
                " exists, and is left alone: its name does not end in .svg");
  }
  save_file(path, picture.document());
}

}  // namespace jugbase
