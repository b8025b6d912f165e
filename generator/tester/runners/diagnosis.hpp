#pragma once

#include "tester/checker/checker.hpp"
#include "tester/sandbox/supervisor.hpp"

// Words for what went wrong with a process.
namespace jugbase {

/// The ruling on a run that did not end cleanly. Throws if the program could not be started.
Ruling ruling_on(const Ending& ending, const Limits& limits);

/// The few lines of a compiler's, a sanitizer's or a program's errors that say the most.
std::string telling_lines(std::string_view errors);

/// `lines` with `name` wherever a tool names its copy of the source, by any path.
std::string with_source_name(std::string_view lines, std::string_view name);

}  // namespace jugbase
