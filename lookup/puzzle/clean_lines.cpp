#include "puzzle/clean_lines.hpp"

#include <bit>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace jugbase {
namespace {

/// The ends of numbers are found for this many bytes at once, so that no number has to wait for
/// the one before it.
constexpr std::size_t kWindow = 64;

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
/// starts with a number, each has at most four digits, and one byte or a Windows line end parts
/// them.
[[gnu::always_inline]] inline std::uint64_t ends_of_short_numbers(const char* window, char ending) {
  const std::uint64_t line_feeds = ending == '\r' ? bytes_between<'\r', '\r'>(window) << 1 : 0;
  if (ending == '\r' && line_feeds != bytes_between<'\n', '\n'>(window)) return 0;
  const std::uint64_t digits = bytes_between<'0', '9'>(window);
  const std::uint64_t ends = ~digits & digits << 1;
  const std::uint64_t pairs = digits & digits >> 1;
  const bool has_five_digits = (pairs & pairs >> 2 & pairs >> 3) != 0;
  return (digits | ends) == ~line_feeds && !has_five_digits ? ends : 0;
}

/// The values of the digits that end each of four words of text, after its last other byte.
Input short_numbers(WordLanes words) {
  // Blank each word up to its last byte that is not a digit.
  auto unwanted = std::bit_cast<WordLanes>(std::bit_cast<ByteLanes>(words) - '0' > 9);
  unwanted |= unwanted >> 8;
  unwanted |= unwanted >> 16;
  const auto digits = std::bit_cast<HalfLanes>(words & ~unwanted & 0x0F0F0F0F);
  // Join the digits into pairs, and then the pairs.
  const HalfLanes pairs = digits * (10 << 8 | 1) >> 8;
  const auto parts = std::bit_cast<WordLanes>(pairs * HalfLanes{100, 1, 100, 1, 100, 1, 100, 1});
  return std::bit_cast<Input>((parts & 0xFFFF) + (parts >> 16));
}

/// Reads a case, and takes the ends of its numbers from `ends`, those of `window`. Returns where
/// the next line starts, or null if this case is not in the `style`.
template <std::size_t Fields>
const char* take_case(const char* window, std::uint64_t& ends, LineStyle style, Input& input) {
  std::array<std::uint32_t, 4> words{};
  const char* end = nullptr;
#pragma GCC unroll 4
  for (std::size_t field = 0; field < Fields; ++field, ends &= ends - 1) {
    end = window + __builtin_ctzll(ends);
    if (*end != (field + 1 < Fields ? style.separator : style.ending)) return nullptr;
    std::memcpy(&words[field], end - sizeof(std::uint32_t), sizeof(std::uint32_t));
  }
  input = short_numbers(WordLanes{words[0], words[1], words[2], words[3]});
  return input[0] != 0 ? end + (style.ending == '\r' ? 2 : 1) : nullptr;
}

/// read_clean_lines for cases of `Fields` numbers, each spread over `Lines` lines.
template <std::size_t Fields, std::size_t Lines>
void read_with(LineStyle style, std::uint64_t most, std::string_view& text, std::uint64_t& line,
               std::vector<Case>& cases) {
  // This many of the longest clean cases fit in a window, so its ends never run out.
  constexpr std::size_t kPerWindow = kWindow / (5 * Fields + Lines);
  const char* at = text.data();
  const char* const text_end = at + text.size();
  std::array<Case, 16 * kPerWindow> found;
  for (bool clean = true; clean;) {
    const std::uint64_t room = std::min<std::uint64_t>(most, found.size());
    const std::uint64_t first_line = line + Lines - 1;  // A case's line is that of its last number.
    std::size_t count = 0;
    while (clean && count + kPerWindow <= room && text_end - at >= std::ptrdiff_t{kWindow}) {
      const char* const window = at;
      std::uint64_t ends = ends_of_short_numbers(window, style.ending);
      clean = ends != 0;
#pragma GCC unroll 4
      for (std::size_t taken = 0; clean && taken < kPerWindow; ++taken) {
        const char* const next = take_case<Fields>(window, ends, style, found[count].input);
        clean = next != nullptr;
        if (!clean) break;
        found[count].line = first_line + Lines * count;
        ++count;
        at = next;
      }
    }
    cases.insert(cases.end(), found.data(), found.data() + count);
    line += Lines * count;
    most -= count;
    clean = clean && count > 0;
  }
  text.remove_prefix(static_cast<std::size_t>(at - text.data()));
}

}  // namespace

void read_clean_lines(const LineStyle& style, std::uint64_t most, std::string_view& text,
                      std::uint64_t& line, std::vector<Case>& cases) {
  const bool in_a_column = style.separator == style.ending;
  if (style.fields == 3) {
    (in_a_column ? read_with<3, 3> : read_with<3, 1>)(style, most, text, line, cases);
  } else if (style.fields == 4) {
    (in_a_column ? read_with<4, 4> : read_with<4, 1>)(style, most, text, line, cases);
  }
}

}  // namespace jugbase
