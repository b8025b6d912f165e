#include "support/text.hpp"

namespace jugbase {

constinit const std::array<std::uint32_t, 10'001> kShortNumbers = [] {
  std::array<std::uint32_t, 10'001> texts{'-' | '1' << 8, '0'};
  for (std::uint32_t number = 1; number < 10'000; ++number) {
    std::uint32_t text = 0;
    for (std::uint32_t rest = number; rest > 0; rest /= 10) text = text << 8 | ('0' + rest % 10);
    texts[number + 1] = text;
  }
  return texts;
}();

}  // namespace jugbase
