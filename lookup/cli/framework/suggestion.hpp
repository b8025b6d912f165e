#pragma once

#include <span>
#include <string>
#include <string_view>

namespace jugbase {

/// "; did you mean NAME?" for the name that is a slip or two away from `typed`, or nothing.
std::string suggestion(std::string_view typed, std::span<const std::string_view> names);

}  // namespace jugbase
