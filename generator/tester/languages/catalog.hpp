#pragma once

#include <array>

#include "tester/languages/language.hpp"

// The built-in languages, which catalog.inc lists. Any thread may call these functions.
namespace jugbase {

#define JUGBASE_LANGUAGE(name) extern const Language name;
#include "tester/languages/catalog.inc"
#undef JUGBASE_LANGUAGE

inline constexpr std::array kLanguages{
#define JUGBASE_LANGUAGE(name) &(name),
#include "tester/languages/catalog.inc"
#undef JUGBASE_LANGUAGE
};

/// The language of the file at `path`, whose bytes are `source`. Null if none is built in.
const Language* built_in_language(const std::filesystem::path& path, std::string_view source = "");

/// The first language whose headers are named like `path`. Null if it is not a header.
const Language* language_of_header(const std::filesystem::path& path);

/// The language to build a solution in, with the user's `commands` in place of its own. The result
/// points into `commands`, which must outlive it. `function` is what the judge calls, if anything.
/// Throws if there is no way to run the file.
Language language_of(const std::filesystem::path& path, std::string_view source,
                     const Commands& commands, std::string_view function);

/// Says that `function` can be called only in some languages, and names them.
std::string no_caller_message(std::string_view function);

/// Finds the command `name` on the PATH, with all the files that it needs. Throws if it is not
/// there, or does not start.
Tool find_tool(const std::string& name);

}  // namespace jugbase
