#pragma once

namespace jugbase::driver {

/// Does once, before the snapshot, what the solution's libraries would otherwise do in every case.
void warm_up();

}  // namespace jugbase::driver
