#pragma once

namespace jugbase::driver {

/// Does once, before the snapshot, what the solution's libraries would otherwise do in every case.
void warm_up();

/// Whether this is an interpreter, which raises SIGTRAP itself when it is ready for the snapshot.
bool is_interpreter();

}  // namespace jugbase::driver
