#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace jugbase {

struct Point {
  double x;
  double y;
};

inline constexpr std::string_view kGrey = "#777";

enum class Anchor { start, middle, end };

struct TextStyle {
  double size = 13;
  Anchor anchor = Anchor::start;
  bool upright = false;  ///< Reads from bottom to top.
  std::string_view colour = "#222";
};

/// A picture on a white ground, drawn back to front.
class Svg {
 public:
  explicit Svg(Point size);

  /// `content` must be printable; it is escaped here. `at` is at its half height.
  void text(Point at, std::string_view content, const TextStyle& style = {});
  void box(Point corner, Point size, std::string_view fill, std::string_view stroke = "none");

  [[nodiscard]] std::string document() const { return body_ + "</svg>\n"; }

 private:
  std::string body_;
};

/// A round distance between axis labels, at least `least`.
int tick_step(double least);

/// Writes the picture to a file, or for "-" to standard output. It refuses a name that promises
/// another format, and does not replace a file that is not a picture.
void save_picture(const std::filesystem::path& path, const Svg& picture);

}  // namespace jugbase
