#pragma once

#include <array>

#include "tester/drivers/native/gatherer.hpp"
#include "tester/drivers/protocol.hpp"

namespace jugbase::driver {

/// The solution's descriptors and its judge's files, which are real, and the driver's own.
class Streams {
 public:
  void take_snapshot();

  /// Gives the next case its input, and the descriptors of a fresh process. At the end of a turn,
  /// it first waits for the next.
  void begin_case();

  /// Passes on the output of a case that has exited with status 0.
  void end_case();

  [[nodiscard]] Word microseconds_of_case() const;

  /// Is told before each call that could change a descriptor or a file, or see gathered output.
  void note_use();

  /// Whether the next case can be spared the effects of writing to `path`.
  [[nodiscard]] bool may_write(const char* path) const;

 private:
  using Name = std::array<char, 64>;

  void read_cases();
  Word take_output(char* text);

  const char* next_;
  const char* end_;
  Word turn_start_;
  Word case_start_;
  bool used_;
  Word input_size_;
  Name input_name_;
  Name output_name_;
  std::array<char, kMaxCasesBytes> cases_;
  std::array<char, sizeof(Record) + Gatherer::kCapacity> record_;
};

}  // namespace jugbase::driver
