#pragma once

#include <string>
#include <string_view>

// Lays out what a program or a compiler printed.
namespace jugbase::cli {

/// `lines` with `margin` before each.
std::string indented(std::string_view lines, std::string_view margin);

/// Two outputs in columns: their first lines, and those around the first that differs.
std::string side_by_side(std::string_view expected, std::string_view actual);

/// The start of an output, indented and printable.
std::string shown_output(std::string_view output);

}  // namespace jugbase::cli
