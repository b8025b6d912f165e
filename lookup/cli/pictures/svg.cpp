#include "cli/pictures/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cli/framework/output.hpp"
#include "jugbase/error.hpp"
#include "support/atomic_file.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"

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

void Svg::box(Point corner, Point size, std::string_view fill, std::string_view stroke) {
  body_ += fmt::format(
      R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}" stroke="{}"/>{})",
      corner.x, corner.y, size.x, size.y, fill, stroke, '\n');
}

int tick_step(double least) {
  for (int power = 1;; power *= 10) {
    for (const int digit : {1, 2, 5}) {
      if (digit * power >= least) return digit * power;
    }
  }
}

void save_picture(const std::filesystem::path& path, const Svg& picture) {
  if (path == "-") return print(picture.document());
  constexpr std::array kOtherFormats{".bmp", ".eps", ".gif", ".jpeg",
                                     ".jpg", ".pdf", ".png", ".webp"};
  if (std::ranges::count(kOtherFormats, lower_case(path.extension().native())) > 0) {
    throw Error(
        fmt::format("a picture is always SVG, which any browser shows: use --svg {}",
                    shell_word(std::filesystem::path(path).replace_extension("svg").native())));
  }
  if (path.extension() != ".svg" && is_regular_file(path) && file_size(path) > 0) {
    throw Error(shell_word(path.native()) +
                " exists, and is left alone: its name does not end in .svg");
  }
  save_file(path, picture.document());
}

}  // namespace jugbase
