#include "cli/framework/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <tuple>
#include <utility>

#include "support/descriptor.hpp"
#include "support/quantity.hpp"

namespace jugbase {
namespace {

// Wrapping is off while the line is written, so that a long one is still wiped whole.
void rewrite_line(std::string_view text) {
  std::ignore = write_all(STDERR_FILENO, fmt::format("\r\x1B[K\x1B[?7l{}\x1B[?7h", text));
}

}  // namespace

ProgressLine::ProgressLine(std::string label, bool streams)
    : label_(std::move(label)),
      on_terminal_(::isatty(STDERR_FILENO) != 0 && !(streams && ::isatty(STDOUT_FILENO) != 0)) {}

double ProgressLine::finish() {
  if (std::exchange(shown_at_, 0) > 0) rewrite_line("");
  return stopwatch_.seconds();
}

void ProgressLine::update(double done, std::optional<double> seconds_left) {
  if (!on_terminal_ || done <= 0 || stopwatch_.seconds() < shown_at_ + 0.1) return;
  shown_at_ = stopwatch_.seconds();
  rewrite_line(fmt::format("{:5.1f}%, {} left: {}", 100 * done,
                           duration(seconds_left.value_or(shown_at_ * (1 - done) / done)), label_));
}

void ProgressLine::show(std::string_view news) {
  if (!on_terminal_ || std::exchange(news_, news) == news) return;
  shown_at_ = stopwatch_.seconds();
  rewrite_line(fmt::format("{}: {}", news, label_));
}

std::string coloured(std::string_view text, Colour colour) {
  const char* const no_colour = std::getenv("NO_COLOR");
  if (::isatty(STDOUT_FILENO) == 0 || (no_colour != nullptr && *no_colour != '\0')) {
    return std::string(text);
  }
  return fmt::format("\x1B[{}m{}\x1B[0m", static_cast<int>(colour), text);
}

}  // namespace jugbase
