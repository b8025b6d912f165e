#include "puzzle/heading.hpp"

#include <fmt/format.h>

#include "jugbase/error.hpp"
#include "support/numbers.hpp"
#include "support/strings.hpp"

namespace jugbase {
namespace {

constexpr std::array kTargetWords{"target", "goal", "amount", "want", "desired", "need", "aim"};
constexpr std::array kVesselWords{"",       "pot",  "jug", "cup",      "bucket",
                                  "bottle", "pail", "cap", "capacity", "size"};

/// The field that one word of a heading names: "b", "potb" and "cb" all name Cb.
std::optional<std::size_t> field_named(const Problem& problem, const std::string& word) {
  const std::span fields = problem.layout.fields;
  for (std::size_t field = 0; field < fields.size(); ++field) {
    const std::string name = lower_case(fields[field]);
    const auto is_name = [&](const std::string& vessel) {
      return word == vessel + name || (name.size() == 2 && word == vessel + name[1]);
    };
    if (std::ranges::any_of(kVesselWords, is_name)) return field;
  }
  const auto starts_word = [&](const char* start) { return word.starts_with(start); };
  if (problem.has_target() && std::ranges::any_of(kTargetWords, starts_word)) {
    return fields.size() - 1;
  }
  return std::nullopt;
}

/// The field that the first telling word of each column names, if it has one.
std::vector<std::optional<std::size_t>> columns_of(const Problem& problem, std::string_view line) {
  const std::string_view separators =
      line.find_first_of(",;\t") != std::string_view::npos ? ",;\t" : " ";
  std::vector<std::optional<std::size_t>> columns;
  std::string word;
  bool in_column = false;
  int brackets = 0;
  for (const char letter : lower_case(line) + separators[0]) {
    const bool separates = separators.find(letter) != std::string_view::npos && brackets == 0;
    // A remark in brackets belongs to the column before it.
    if (!in_column && !separates && brackets == 0 && (letter != '(' || columns.empty())) {
      columns.emplace_back();
    }
    in_column = !separates;
    brackets += letter == '(' ? 1 : letter == ')' ? -1 : 0;
    if (letter >= 'a' && letter <= 'z') {
      word += letter;
    } else if (!word.empty()) {
      if (!columns.back()) columns.back() = field_named(problem, word);
      word.clear();
    }
  }
  return columns;
}

}  // namespace

bool is_heading(const Problem& problem, std::string_view line) {
  if (!has_only_words(line)) return false;
  const std::vector columns = columns_of(problem, line.substr(0, 1000));
  const auto named = std::ranges::count_if(columns, [](auto field) { return field.has_value(); });
  // A title of a few words may hold the word "a" by chance.
  const bool is_title = named < 2 && line.find_first_of(",;\t") == std::string_view::npos;
  if (columns.size() != problem.layout.fields.size()) return true;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (columns[column].value_or(column) != column && !(is_title && columns[column] == 0)) {
      throw Error("its heading has the columns in another order; " + case_shape(problem));
    }
  }
  return true;
}

std::string case_shape(const Problem& problem) {
  return fmt::format("a {} case is {}", problem.name, joined(problem.layout.fields, " "));
}

}  // namespace jugbase
