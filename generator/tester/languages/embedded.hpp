#pragma once

#include <string_view>

namespace jugbase {

/// The file with this name in tester/drivers or tester/callers, which jugbase-gen carries so that
/// it needs no others. libjugbase_driver.so is the native driver, and is empty but on x86-64.
std::string_view embedded(std::string_view name);

}  // namespace jugbase
