#pragma once

#include <array>

#include "tester/languages/language.hpp"

namespace jugbase {

extern const Language kC, kCpp, kPython2, kPython, kJava, kJavaScript, kJavaScriptModule,
    kTypeScript, kGo, kRust, kPascal;

/// A file is in the first that fits it.
inline constexpr std::array kLanguages{
    &kC,          &kCpp, &kPython2, &kPython, &kJava, &kJavaScript, &kJavaScriptModule,
    &kTypeScript, &kGo,  &kRust,    &kPascal};

/// The language of the file at `path`, whose bytes are `source`. Null if none is built in.
const Language* built_in_language(const std::filesystem::path& path, std::string_view source);

/// The same, with `commands` in place of its own, to which it refers. A language that is unknown
/// has no name. Throws if there is no way to run it, for a judge that calls `function`, if any.
Language language_of(const std::filesystem::path& path, std::string_view source,
                     const Commands& commands, std::string_view function);

/// Says that `function` can be called only in some languages, and names them.
std::string lacks_caller(std::string_view function);

/// The tool that a command starts with, by the language that knows it if one does.
Tool find_tool(const std::string& name);

}  // namespace jugbase
