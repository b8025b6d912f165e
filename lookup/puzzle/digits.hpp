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

using ByteLanes [[gnu::vector_size(16)]] = std::uint8_t;
using HalfLanes [[gnu::vector_size(16)]] = std::uint16_t;
using WordLanes [[gnu::vector_size(16)]] = std::uint32_t;

/// A bit for each of kWindow bytes, set if it is from First to Last.
template <char First, char Last>
std::uint64_t bytes_between(const char* text) {
  std::uint64_t bits = 0;
#ifdef __SSE2__
  // NOLINTBEGIN(portability-simd-intrinsics): other processors have the loop below
  for (std::size_t at = 0; at < kWindow; at += 16) {
    ByteLanes bytes;
    std::memcpy(&bytes, text + at, sizeof(bytes));
    // This moves the range to the highest signed bytes.
    const auto moved = std::bit_cast<__m128i>(bytes + std::uint8_t{INT8_MAX - Last});
    const __m128i within = _mm_cmpgt_epi8(moved, _mm_set1_epi8(INT8_MAX - 1 - (Last - First)));
    bits |= static_cast<std::uint64_t>(_mm_movemask_epi8(within)) << at;
  }
  // NOLINTEND(portability-simd-intrinsics)
#else
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  for (std::size_t at = 0; at < kWindow; at += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, text + at, sizeof(word));
    const std::uint64_t low = word & 0x7F * kOnes;
    const std::uint64_t tops =
        (low + (0x80 - First) * kOnes) & ~(low + (0x7F - Last) * kOnes) & ~word & 0x80 * kOnes;
    bits |= (tops * 0x0002040810204081 >> 56) << at;
  }
#endif
  return bits;
}

/// Where the numbers of a window end, as a bit for the byte after each. It is 0 unless the window
/// starts with a number, each has at most four digits, and one byte parts them. `skipped` marks the
/// bytes that follow such a byte and do not count.
inline std::uint64_t ends_of_short_numbers(const char* window, std::uint64_t skipped) {
  const std::uint64_t digits = bytes_between<'0', '9'>(window);
  const std::uint64_t ends = ~digits & digits << 1;
  const std::uint64_t pairs = digits & digits >> 1;
  return (digits | ends) == ~skipped && (pairs & pairs >> 2 & pairs >> 3) == 0 ? ends : 0;
}

/// The values of the digits that end each of four words of text, after its last other byte.
inline std::array<int, 4> short_numbers(WordLanes words) {
  // Blank each word up to its last byte that is not a digit.
  auto unwanted = std::bit_cast<WordLanes>(std::bit_cast<ByteLanes>(words) - '0' > 9);
  unwanted |= unwanted >> 8;
  unwanted |= unwanted >> 16;
  const auto digits = std::bit_cast<HalfLanes>(words & ~unwanted & 0x0F0F0F0F);
  // Join the digits into pairs, and then the pairs.
  const HalfLanes pairs = digits * (10 << 8 | 1) >> 8;
  const auto parts = std::bit_cast<WordLanes>(pairs * HalfLanes{100, 1, 100, 1, 100, 1, 100, 1});
  return std::bit_cast<std::array<int, 4>>((parts & 0xFFFF) + (parts >> 16));
}

}  // namespace jugbase
