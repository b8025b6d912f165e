#pragma once

#include <array>

#include "tester/drivers/native/gatherer.hpp"
#include "tester/drivers/protocol.hpp"

namespace jugbase::driver {

/// Gives each case its input and passes on its output, as protocol.hpp describes. The solution uses
/// real descriptors and real files, which are reset between cases.
class Streams {
 public:
  void take_snapshot();

  /// Gives the next case its input, and the descriptors of a fresh process. At the end of a time
  /// slice, it first pauses until the tester sends more cases.
  void begin_case();

  /// Passes on the output of a case that has exited with status 0.
  void end_case();

  [[nodiscard]] Word microseconds_of_case() const;

  /// Must precede each system call that could change a descriptor or a file, or see that output has
  /// been gathered. It flushes the gatherer, and the descriptors are reset before the next case.
  void mark_dirty();

  /// Whether a write to `path` can be undone before the next case.
  [[nodiscard]] bool may_write(const char* path) const;

 private:
  using Name = std::array<char, 64>;

  void read_cases();
  Word take_output(char* text);

  const char* next_;  ///< The input of the next case, in `cases_`.
  const char* end_;
  Word slice_start_;
  Word case_start_;
  bool dirty_;  ///< The current case may have changed a descriptor or a file.
  Word input_size_;
  Name input_name_;
  Name output_name_;
  std::array<char, kMaxCasesBytes> cases_;
  std::array<char, sizeof(Record) + Gatherer::kCapacity> record_;
};

}  // namespace jugbase::driver
