// fmt takes seconds to compile, and not every system has it as a static library. Other files
// include only its declarations; this one holds the function that all their calls lead to.

#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace jugbase {

[[gnu::used]] constexpr std::string (*kFormatter)(fmt::string_view,
                                                  fmt::format_args) = fmt::vformat;

}  // namespace jugbase
