#pragma once

#include <functional>

namespace jugbase {

/// Is told the share of a job that is done, from 0 to 1. It may throw to stop the rest.
using Progress = std::function<void(double done)>;

}  // namespace jugbase
