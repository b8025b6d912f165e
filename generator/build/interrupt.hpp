#pragma once

namespace jugbase {

/// From now on Ctrl-C, SIGTERM and SIGHUP only set a flag, so that work can end tidily.
void catch_interrupts();

/// Safe to call from any thread.
bool interrupted();

/// Throws an Error if interrupted.
void check_interrupt();

}  // namespace jugbase
