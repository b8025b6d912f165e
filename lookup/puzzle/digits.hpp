#pragma once

#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// Reading digits many bytes at a time.
namespace jugbase {

inline constexpr std::size_t kWindow = 64;

/// A bit for each of kWindow bytes, set if it is not a digit.
inline std::uint64_t non_digits(const char* text) {
  std::uint64_t bits = 0;
#ifdef __SSE2__
  // NOLINTBEGIN(portability-simd-intrinsics): other processors have the loop below
  for (std::size_t at = 0; at < kWindow; at += 16) {
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(text + at));
    const __m128i others = _mm_or_si128(_mm_cmplt_epi8(bytes, _mm_set1_epi8('0')),
                                        _mm_cmpgt_epi8(bytes, _mm_set1_epi8('9')));
    bits |= static_cast<std::uint64_t>(_mm_movemask_epi8(others)) << at;
  }
  // NOLINTEND(portability-simd-intrinsics)
#else
  for (std::size_t at = 0; at < kWindow; at += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, text + at, sizeof(word));
    word ^= 0x3030303030303030;
    const std::uint64_t tops =
        (((word & 0x7F7F7F7F7F7F7F7F) + 0x7676767676767676) | word) & 0x8080808080808080;
    bits |= (tops * 0x0002040810204081 >> 56) << at;
  }
#endif
  return bits;
}

/// The value of one to four digits, without a branch on their number. It reads four bytes.
inline int short_number(const char* digits, unsigned length) {
  std::uint32_t word = 0;
  std::memcpy(&word, digits, sizeof(word));
  const std::uint32_t values = (word & 0x0F0F0F0F) << (32 - 8 * length);
  const std::uint32_t pairs = (values * (10 << 8 | 1) >> 8) & 0x00FF00FF;
  return static_cast<int>((pairs * (100 << 16 | 1)) >> 16);
}

}  // namespace jugbase
