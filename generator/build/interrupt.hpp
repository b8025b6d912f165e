#pragma once

namespace jugbase {

/// From now on, the signals that ask a command to end, such as Ctrl-C's, only set a flag. The work
/// must poll that flag, and can then remove its temporary files. A signal that the parent process
/// ignored, as nohup does, stays ignored, except for SIGINT and SIGTERM.
void catch_interrupts();

/// Whether one of those signals has arrived. Any thread may ask.
bool interrupted();

/// Throws an Error if interrupted.
void check_interrupt();

}  // namespace jugbase
