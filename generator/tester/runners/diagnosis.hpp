#pragma once

#include "tester/runners/run.hpp"

// Words for what went wrong with a process, from its ending and from what tools said of it.
namespace jugbase {

/// The ruling on a run that did not end cleanly.
Ruling ruling_on(const Ending& ending, const Limits& limits);

/// What a sanitizer or an assertion has reported in `errors`.
std::optional<Cause> reported_cause(std::string_view errors, const SourceNames& names);

/// The first use of unset memory that memcheck has reported in `errors` at a line of the source.
std::optional<Cause> unset_memory_cause(std::string_view errors, const SourceNames& names);

/// The first of the compiler's `warnings` that comes from `option`, such as "-Wmain".
std::optional<Cause> warned_cause(std::string_view warnings, const SourceNames& names,
                                  std::string_view option);

/// The few lines of a compiler's or a program's errors that say the most. They are printable, and
/// have the own name of a file wherever a tool names its copy.
std::string telling_lines(std::string_view errors, const SourceNames& names);

}  // namespace jugbase
