#pragma once

#include "puzzle/case_reader.hpp"

// The quick way to read cases, for lines as a program or a spreadsheet writes them. It is only a
// short cut for case_reader.cpp, which reads every line that this leaves.
namespace jugbase {

struct LineStyle {
  std::size_t fields = 0;  ///< How many numbers a case has.
  char separator = ' ';    ///< Between them. It equals `ending` if each has a line of its own.
  char ending = '\n';      ///< A return stands for Windows' return and line feed.
};

/// How many bytes before its text read_clean_lines may read.
inline constexpr std::size_t kLookBack = 3;

/// Appends at most `most` cases from the start of `text`, which is at the start of line number
/// `line`, and moves both past them. It stops near the end of the text, and near a line that is not
/// in the `style`, has a number of over four digits, or starts with the number 0.
void read_clean_lines(const LineStyle& style, std::uint64_t most, std::string_view& text,
                      std::uint64_t& line, std::vector<Case>& cases);

}  // namespace jugbase
