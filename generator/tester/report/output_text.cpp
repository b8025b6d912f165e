#include "tester/report/output_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <vector>

#include "support/quote.hpp"
#include "tester/checker/tokens.hpp"

namespace jugbase::cli {
namespace {

/// The lines that are not blank, with single spaces, since a judge sees no more than that.
std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  for (Tokens tokens(text); !tokens.peek().empty();) {
    std::string& line = lines.emplace_back();
    for (Tokens words(tokens.line()); !words.peek().empty(); words.take(words.peek())) {
      if (!line.empty()) line += ' ';
      line += words.peek();
      tokens.take(words.peek());
    }
  }
  return lines;
}

std::string column_text(const std::vector<std::string>& lines, std::size_t number) {
  constexpr std::size_t kWidth = 44;
  if (number >= lines.size()) return number == lines.size() ? "(end)" : "";
  return printable(lines[number].substr(0, kWidth)) + (lines[number].size() > kWidth ? "..." : "");
}

}  // namespace

std::string indented(std::string_view lines, std::string_view margin) {
  std::string text;
  for (const char c : lines) {
    if (text.empty() || text.back() == '\n') text += margin;
    text += c;
  }
  return text;
}

std::string side_by_side(std::string_view expected, std::string_view actual) {
  constexpr std::size_t kContext = 3;
  const std::vector<std::string> left = lines_of(expected);
  const std::vector<std::string> right = lines_of(actual);
  const auto differs =
      static_cast<std::size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
  const std::size_t end =
      std::min(std::max({left.size(), right.size(), std::size_t{1}}), differs + 2 * kContext + 1);
  // The first line is always shown. If the difference is far down, the lines after it are skipped.
  const std::size_t resume = differs > 2 * kContext ? differs - kContext : 1;

  std::size_t width = 10;
  for (std::size_t line = 0; line < end; ++line) {
    width = std::max(width, column_text(left, line).size());
  }
  std::string text;
  const auto add = [&](char mark, const std::string& first, const std::string& second) {
    text += fmt::format("  {} {:{}}  {}", mark, first, width, second);
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  };
  add(' ', "expected", "actual");
  for (std::size_t line = 0; line < end; line = std::max(line + 1, resume)) {
    add(line == differs ? '>' : ' ', column_text(left, line), column_text(right, line));
    if (line == 0 && resume > 1) add(' ', "...", "...");
  }
  if (end < std::max(left.size(), right.size())) {
    add(' ', end < left.size() ? "..." : "", end < right.size() ? "..." : "");
  }
  return text;
}

std::string shown_output(std::string_view output) {
  constexpr std::size_t kMostLines = 200;
  const std::vector<std::string> lines = lines_of(output);
  std::string text;
  for (const std::string& line : std::span(lines).first(std::min(lines.size(), kMostLines))) {
    text += fmt::format("    {}\n", printable(line));
  }
  return lines.size() > kMostLines ? text + "    ...\n" : text;
}

}  // namespace jugbase::cli
