#pragma once

#include <string_view>

namespace jugbase {

/// The bytes of the file `name` from tester/drivers or tester/callers, which are built into
/// jugbase-gen. libjugbase_driver.so is the native driver, which is empty except on x86-64.
std::string_view embedded(std::string_view name);

}  // namespace jugbase
