#pragma once

#include "tester/runners/run.hpp"

// Explains what went wrong with a process, from how it ended and from what tools printed about it.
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

/// The few most informative lines of a compiler's or a program's errors, made printable. Where a
/// tool names the scratch copy of a file, they have the author's name for that file.
std::string informative_lines(std::string_view errors, const SourceNames& names);

}  // namespace jugbase
