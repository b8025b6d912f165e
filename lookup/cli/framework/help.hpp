#pragma once

#include <CLI/CLI.hpp>

namespace jugbase::cli {

/// Sets the style of the help, which the commands then inherit. It also adds --version, and
/// --completion, which prints a script for bash from whatever the commands declare.
void add_help(CLI::App& app, const char* examples, std::string_view sibling);

}  // namespace jugbase::cli
