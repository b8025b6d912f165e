#pragma once

#include <cstdint>

// A driver lives inside a solution's process, and runs it on case after case, each from the state
// of a fresh start. It never has to judge a failure. At anything unusual it gives up and exits, and
// the tester runs that case in a plain process.
//
// The driver and the tester talk through three descriptors:
// 1. kCases holds texts, each ended by a zero byte: the judge's file stem, and then each input.
// 2. For each case that exits with status 0, the driver appends a Record and the output to
//    kResults.
// 3. When the cases are done or its time slice is over, the driver writes a byte to kPauses. It
//    then waits to read a byte from there, and starts on the new contents of kCases.
namespace jugbase::driver {

inline constexpr int kCases = 200;
inline constexpr int kResults = 201;
inline constexpr int kPauses = 202;

/// A driver starts no more cases after this long. It is short, so that the time limit for one case
/// can be applied to a whole slice.
inline constexpr std::int64_t kSliceMicroseconds = 100'000;
inline constexpr std::uint32_t kMaxCasesBytes = 1 << 20;

/// Precedes `size` bytes of output in kResults.
struct Record {
  /// If `microseconds` has this value, the bytes are the reason why the driver gives up.
  static constexpr std::uint32_t kGivesUp = UINT32_MAX;

  std::uint32_t size;
  std::uint32_t microseconds;
};

}  // namespace jugbase::driver
