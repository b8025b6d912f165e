#pragma once

#include "jugbase/error.hpp"
#include "puzzle/catalog.hpp"

// Understanding the words of a command, and writing a command for the user to paste.
namespace jugbase::cli {

/// "; did you mean NAME?" if `typed` is a slip for one of `names`, and else nothing.
std::string suggestion(std::string_view typed, std::span<const std::string_view> names);

/// Throws, with a suggestion, if `name` is not a problem's or a judge's.
Task task_named(std::string_view name);

/// The legal cases in `words`: at least one, and at most `most`.
std::vector<Input> cases_in(const Problem& problem, std::span<const std::string> words,
                            std::size_t most);

/// Whether `word` is a number or a list of them, and so not a name.
inline bool is_numeric(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789, ") == std::string_view::npos;
}

/// How to call `jugbase` or `jugbase-gen` from where this program was called.
std::string invocation(std::string_view program);

/// A path as one argument, which cannot be taken for an option.
std::string path_argument(const std::string& path);

}  // namespace jugbase::cli
