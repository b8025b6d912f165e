#pragma once

#include <array>
#include <bit>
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
    // This moves the digits to the ten highest signed bytes.
    const __m128i moved = _mm_add_epi8(bytes, _mm_set1_epi8(INT8_MAX - '9'));
    const __m128i others = _mm_cmplt_epi8(moved, _mm_set1_epi8(INT8_MAX - 9));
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

/// Whether a window starts with a digit, and its runs of one to four digits are one byte apart.
inline bool has_short_numbers(std::uint64_t non_digits) {
  const std::uint64_t pairs = ~non_digits & ~non_digits >> 1;
  return ((non_digits & (non_digits << 1 | 1)) | (pairs & pairs >> 2 & pairs >> 3)) == 0;
}

using Words [[gnu::vector_size(16)]] = std::uint32_t;

/// The values of the digits that end each of four words of text, after its last space or line end.
inline std::array<int, 4> short_numbers(Words words) {
  using Bytes [[gnu::vector_size(16)]] = std::int8_t;
  using Halves [[gnu::vector_size(16)]] = std::uint16_t;
  auto unwanted = std::bit_cast<Words>(std::bit_cast<Bytes>(words) < '0');
  unwanted |= unwanted >> 8;
  unwanted |= unwanted >> 16;
  const auto digits = std::bit_cast<Halves>(words & ~unwanted & 0x0F0F0F0F);
  const Halves pairs = digits * (10 << 8 | 1) >> 8;
  const auto parts = std::bit_cast<Words>(pairs * Halves{100, 1, 100, 1, 100, 1, 100, 1});
  return std::bit_cast<std::array<int, 4>>((parts & 0xFFFF) + (parts >> 16));
}

}  // namespace jugbase
