#pragma once

#include <string>
#include <string_view>

// Users' text passes through one of these before it is shown, so that it stays text.
namespace jugbase {

/// `text` with each control character, and each byte that is not UTF-8, written as \xNN.
std::string printable(std::string_view text);

/// The start of `text`, printable and in double quotes.
std::string excerpt(std::string_view text);

/// `text` as one printable word of a shell command. File names in messages take this form too.
std::string shell_word(std::string_view text);

/// `text` as one printable field of a CSV file, which no spreadsheet takes for a formula.
std::string csv_field(std::string_view text);

/// Printable `text` as the content of an XML element.
std::string xml_text(std::string_view text);

}  // namespace jugbase
