#pragma once

#include <array>
#include <bit>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>

// Writing millions of short pieces. Each put() returns where its piece ends, and may scribble on
// the kSlack bytes after that.
namespace jugbase {

inline constexpr std::size_t kSlack = 32;
inline constexpr std::size_t kNumberSize = 12;  ///< No number and separator are longer.

/// The texts of -1 to 9999, each padded with zero bytes.
extern const std::array<std::uint32_t, 10'001> kShortNumbers;

/// A text of at most kSlack bytes, which is copied in one step.
class Snippet {
 public:
  Snippet() = default;
  explicit Snippet(std::string_view text) : size_(text.copy(bytes_.data(), kSlack)) {
    if (size_ < text.size()) throw std::length_error("a snippet is too long");
  }

  friend char* put(char* at, const Snippet& snippet) {
    std::memcpy(at, snippet.bytes_.data(), kSlack);
    return at + snippet.size_;
  }

 private:
  std::array<char, kSlack> bytes_{};
  std::size_t size_ = 0;
};

inline char* put(char* at, std::string_view text) { return at + text.copy(at, text.size()); }

inline char* put(char* at, char letter) {
  *at = letter;
  return at + 1;
}

/// Numbers from -1 to 9999 come from a table. A loop over their digits would mispredict its end.
inline char* put(char* at, int number) {
  if (number < -1 || number > 9999) [[unlikely]] {
    return std::to_chars(at, at + kNumberSize, number).ptr;
  }
  const std::uint32_t text = kShortNumbers[static_cast<unsigned>(number) + 1];
  std::memcpy(at, &text, sizeof(text));
  return at + 4 - std::countl_zero(text | 1) / 8;
}

template <typename... Pieces>
requires(sizeof...(Pieces) > 1) char* put(char* at, const Pieces&... pieces) {
  ((at = put(at, pieces)), ...);
  return at;
}

/// The numbers, with `separator` between them.
inline char* put_list(char* at, const auto& numbers, char separator) {
  for (const int number : numbers) at = put(at, number, separator);
  return std::empty(numbers) ? at : at - 1;
}

/// A text that grows at its end.
class Text {
 public:
  /// Returns where to put at most `bytes` more. They become part of the text at end_at().
  char* room(std::size_t bytes) {
    if (size_ + bytes + kSlack > bytes_.size()) bytes_.resize(2 * (size_ + bytes + kSlack));
    return bytes_.data() + size_;
  }
  void end_at(const char* end) { size_ = static_cast<std::size_t>(end - bytes_.data()); }

  void append(std::string_view text) { end_at(put(room(text.size()), text)); }
  void clear() { size_ = 0; }
  [[nodiscard]] std::string_view view() const { return {bytes_.data(), size_}; }

 private:
  std::string bytes_;
  std::size_t size_ = 0;
};

}  // namespace jugbase
