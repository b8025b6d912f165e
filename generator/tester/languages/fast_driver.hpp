#pragma once

#include <string_view>

namespace jugbase {

/// The text of fast_driver.c, which is compiled with each solution.
extern const std::string_view kFastDriverSource;

/// Sends these calls, the C library's own among them, to the driver.
inline constexpr std::string_view kFastDriverLinkOption =
    "-Wl,--wrap=main,--wrap=_exit,--wrap=_Exit,--wrap=read,--wrap=__read,--wrap=write,"
    "--wrap=__write,--wrap=writev";

}  // namespace jugbase
