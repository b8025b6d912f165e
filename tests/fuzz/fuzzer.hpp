#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "puzzle/catalog.hpp"

namespace jugbase {

/// Each fuzzer's own. The first byte of the input chooses the problem, and `bytes` is the rest.
void fuzz(const Problem& problem, std::string_view bytes);

inline void require(bool condition) {
  if (!condition) std::abort();
}

inline std::uint8_t take_byte(std::string_view& bytes) {
  if (bytes.empty()) return 0;
  const auto byte = static_cast<std::uint8_t>(bytes.front());
  bytes.remove_prefix(1);
  return byte;
}

}  // namespace jugbase

// NOLINTNEXTLINE(misc-definitions-in-headers,readability-identifier-naming): libFuzzer's entry
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace jugbase;
  std::string_view bytes(data, size);
  const Problem& problem = *kProblems[take_byte(bytes) % kProblems.size()];
  fuzz(problem, bytes);
  return 0;
}
