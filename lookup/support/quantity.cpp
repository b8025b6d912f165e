#include "support/quantity.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace jugbase {
namespace {

std::string rounded(double amount, std::string_view unit) {
  return fmt::format("{:.{}f} {}", amount, amount < 9.95 ? 1 : 0, unit);
}

}  // namespace

std::string grouped(std::uint64_t number) {
  return number < 1000 ? std::to_string(number)
                       : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string byte_size(double bytes) {
  if (bytes < 1e6) return rounded(bytes / 1e3, "KB");
  return bytes < 1e9 ? rounded(bytes / 1e6, "MB") : rounded(bytes / 1e9, "GB");
}

std::string duration(double seconds) {
  constexpr double kHour = 3600;
  if (seconds < 1) return fmt::format("{:.0f} ms", std::max(seconds * 1e3, 1.0));
  if (seconds < 120) return rounded(seconds, "s");
  if (seconds < 2 * kHour) return rounded(seconds / 60, "min");
  if (seconds > 1000 * 24 * kHour) return rounded(seconds / (365 * 24 * kHour), "years");
  return seconds < 48 * kHour ? rounded(seconds / kHour, "h")
                              : rounded(seconds / (24 * kHour), "days");
}

}  // namespace jugbase
