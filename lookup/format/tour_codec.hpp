#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzle/layout.hpp"

namespace jugbase {

/// No row of `width` cells is coded in more bytes.
constexpr std::size_t max_coded_size(std::size_t width) { return 16 * width; }

/// Turns rows into bytes. It keeps its buffers between rows, so each thread needs its own.
class TourEncoder {
 public:
  /// The result is valid until the next call.
  std::string_view encode(Row row, Tour tour);

 private:
  struct Run {
    std::uint32_t value;
    std::uint32_t start;
    std::uint32_t length = 0;
  };
  void put(const Run& run);

  std::vector<Cell> background_;
  std::vector<Run> runs_;
  std::string bytes_;
};

/// Fills `row`, and returns the bytes that are left. `tour` is the one that the row was coded with,
/// or only its first stops. Throws if the bytes are malformed.
std::string_view decode_row(std::string_view bytes, Tour tour, std::span<Cell> row);

}  // namespace jugbase
