#pragma once

#include <array>

#include "tester/drivers/native/kernel.hpp"

namespace jugbase::driver {

/// Gathers standard output in memory, since a system call for each line would take most of a case's
/// time. It replaces one instruction of the C library's write(), and touches no stack, so the
/// solution cannot tell. Any other call that could see the stream must flush() first.
///
/// The assembly in gatherer.cpp depends on the order of the fields.
struct Gatherer {
  static constexpr Word kCapacity = 1 << 20;

  Word size;
  Word room;            ///< kCapacity while it gathers, and 0 while writes go to the kernel.
  Word return_address;  ///< Where write() goes on after the replaced system call.
  std::array<char, kCapacity> bytes;

  static Gatherer& get() { return *at<Gatherer>(address_of(Slot::gatherer)); }

  /// Patches write(), unless that lacks the expected instructions. Then nothing is ever gathered.
  static void install();

  [[nodiscard]] bool installed() const { return return_address != 0; }

  /// Writes what it holds to the stream, and gathers no more until the next case.
  void flush();
};

}  // namespace jugbase::driver
