#pragma once

#include <sys/resource.h>

#include <array>
#include <csignal>

#include "tester/drivers/native/kernel.hpp"

namespace jugbase::driver {

/// The kernel's own layout, which is not the C library's.
struct SignalAction {
  Word handler;
  Word flags;
  Word restorer;
  Word mask;
};

/// What a process can ask the kernel to remember about signals and its stack. A case changes only
/// this copy. That is exact, since a signal or an overflow ends the driver, and a fresh process
/// then runs the case with the real settings.
struct Settings {
  std::array<SignalAction, 65> actions;
  stack_t signal_stack;
  Word blocked;
  rlimit stack_limit;

  /// Reads them, and takes away the solution's real handlers.
  void take_over();

  /// Answers rt_sigaction, sigaltstack, rt_sigprocmask or prlimit64.
  Word answer(Word call, const std::array<Word, 6>& arguments);
};

}  // namespace jugbase::driver
