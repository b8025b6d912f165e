#pragma once

#include <functional>

namespace jugbase {

/// A long job calls this with the share that is done, from 0 to 1. It may throw to stop the job.
using Progress = std::function<void(double done)>;

}  // namespace jugbase
