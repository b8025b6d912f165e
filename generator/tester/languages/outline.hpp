#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

// A rough reading of source code, which is enough to find a function and what a file needs of its
// neighbours. The compiler has the last word.
namespace jugbase {

/// How a language writes its comments. None of these may be empty.
struct Syntax {
  std::string_view line_comment = "//";
  std::string_view comment_start = "/*";
  std::string_view comment_end = "*/";
};

/// `text` with spaces in place of its comments, so that everything else keeps its place.
std::string without_comments(std::string_view text, const Syntax& syntax);

/// `text` with spaces in place of its comments and the contents of its strings.
std::string code_of(std::string_view text, const Syntax& syntax);

/// The names and keywords in `code`.
std::set<std::string> words_in(std::string_view code);

/// A class, a namespace or the like.
struct Scope {
  std::string keyword;  ///< It is "::" for the owner of a method that is defined outside it.
  std::string name;
  bool is_static = false;
};

/// A function, type or variable that is outside every function.
struct Definition {
  std::string name;
  std::vector<Scope> scopes{};  ///< The outermost first.
  bool is_static = false;
};

/// All the definitions in `code`, which must be in a language with braces.
std::vector<Definition> definitions_in(std::string_view code);

/// Finds the first { at or after `start`, and returns the position just after the matching }.
std::size_t end_of_block(std::string_view code, std::size_t start);

/// The first line end after `start` at which all brackets opened since `start` are closed.
std::size_t end_of_statement(std::string_view code, std::size_t start);

/// The definition that a judge's `function` most likely is. Its name may be spelled in another
/// case, with underscores, or with a suffix, as repositories keep it. In a language without
/// braces, it is found after a keyword such as `def` or `function`, and has no scopes.
std::optional<Definition> find_function(std::string_view code, std::string_view function);

/// Whether `text` contains `name`, ignoring case and underscores. False if `name` is empty.
bool mentions(std::string_view text, std::string_view name);

/// Puts spaces over a part of `text`, but keeps its line ends, and so the numbers of its lines.
void blank(std::string& text, std::size_t at, std::size_t size);

}  // namespace jugbase
