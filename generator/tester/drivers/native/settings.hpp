#pragma once

#include <sys/resource.h>

#include <array>
#include <csignal>

#include "tester/drivers/native/kernel.hpp"

namespace jugbase::driver {

/// The kernel's struct sigaction, whose layout differs from the C library's.
struct SignalAction {
  Word handler;
  Word flags;
  Word restorer;
  Word mask;
};

/// The settings that the kernel keeps for a process's signals and stack. A case changes only this
/// copy, never the real ones. It cannot tell the difference, since a signal or a stack overflow
/// ends the driver, and a plain process then runs the case with real settings.
struct Settings {
  std::array<SignalAction, 65> actions;
  stack_t signal_stack;
  Word blocked;
  rlimit stack_limit;

  /// Reads the real settings, and then removes the solution's signal handlers from the kernel.
  void take_snapshot();

  /// Applies rt_sigaction, sigaltstack, rt_sigprocmask or prlimit64 to this copy.
  Word emulate(Word call, const std::array<Word, 6>& arguments);
};

}  // namespace jugbase::driver
