#pragma once

#include <cstdint>

// A driver lives inside a solution's process, and runs it on case after case, each from the state
// of a fresh start. It never has to be clever about a failure: at anything odd it ends, and a fresh
// process takes that case.
//
// kCases holds texts, each ended by a zero byte: the judge's file stem, then the input of each
// case. For each case that exits with status 0, the driver appends to kResults a Record and the
// output. When the cases are done or its turn is over, it writes a byte to kPauses. It then reads
// one, and starts on the new contents of kCases.
namespace jugbase::driver {

inline constexpr int kCases = 200;
inline constexpr int kResults = 201;
inline constexpr int kPauses = 202;

/// So short that the judge's time for one case can stand for a whole turn.
inline constexpr std::int64_t kTurnMicroseconds = 100'000;
inline constexpr std::uint32_t kMaxCasesBytes = 1 << 20;

struct Record {
  /// In place of a time: the bytes that follow say why the driver gives up.
  static constexpr std::uint32_t kFarewell = UINT32_MAX;

  std::uint32_t size;
  std::uint32_t microseconds;
};

}  // namespace jugbase::driver
