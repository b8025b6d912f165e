#pragma once

#include "support/text.hpp"

namespace jugbase {

/// Writes to standard output at once. Throws if it cannot.
void print(std::string_view text);

/// Writes a line to standard error.
void remark(std::string_view line);

/// Gathers many small pieces of standard output into large writes.
class OutputBuffer {
 public:
  /// The text to append to. What was there is written first, if it is large.
  Text& text() {
    if (text_.view().size() >= kLarge) flush();
    return text_;
  }

  void flush();

 private:
  static constexpr std::size_t kLarge = 1 << 16;

  Text text_;
};

}  // namespace jugbase
