#include "tester/languages/outline.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "support/strings.hpp"
#include "tester/languages/pattern.hpp"

namespace jugbase {
namespace {

constexpr std::size_t kAbsent = std::string_view::npos;

using Statement = std::vector<std::string_view>;

bool is_in_word(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return std::isalnum(byte) != 0 || letter == '_' || letter == '$' || byte >= 0x80;
}

std::string without_case_or_underscores(std::string_view text) {
  return replaced(lower_case(text), "_", "");
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

/// The end of the string that starts at `at`, or kAbsent if its line does not close the quote. Such
/// a quote may be a lifetime in Rust, or a separator among the digits of a number.
std::size_t end_of_string(std::string_view text, std::size_t at) {
  const char quote = text[at];
  for (++at; at < text.size() && (text[at] != '\n' || quote == '`'); ++at) {
    if (text[at] == quote) return at + 1;
    if (text[at] == '\\') ++at;
  }
  return kAbsent;
}

std::string blanked(std::string_view text, const Syntax& syntax, bool strings_too) {
  std::string result(text);
  for (std::size_t at = 0, end = 0; at < text.size(); at = std::max(end, at + 1)) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with(syntax.line_comment)) {
      end = std::min(text.find('\n', at), text.size());
      blank(result, at, end - at);
    } else if (rest.starts_with(syntax.comment_start)) {
      end = std::min(text.find(syntax.comment_end, at + syntax.comment_start.size()), text.size()) +
            syntax.comment_end.size();
      blank(result, at, end - at);
    } else if (rest[0] == '"' || rest[0] == '\'' || rest[0] == '`') {
      const std::size_t closed = end_of_string(text, at);
      end = closed != kAbsent ? closed : at;
      if (closed != kAbsent && strings_too) blank(result, at + 1, end - at - 2);
    }
  }
  return result;
}

std::size_t end_of_brackets(std::string_view code, std::size_t at, char open, char close) {
  for (int depth = 0; at < code.size(); ++at) {
    depth += code[at] == open ? 1 : 0;
    if (code[at] == close && --depth == 0) return at + 1;
  }
  return code.size();
}

/// Reads a word or a symbol. A whole group in parentheses is the one token "(". Lines for the
/// preprocessor are skipped.
std::string_view take_token(std::string_view code, std::size_t& at) {
  while (at < code.size() &&
         (std::isspace(static_cast<unsigned char>(code[at])) != 0 || code[at] == '#')) {
    at = code[at] == '#' ? std::min(code.find('\n', at), code.size()) : at + 1;
  }
  const std::size_t start = at;
  while (at < code.size() && is_in_word(code[at])) ++at;
  if (at > start || at == code.size()) return code.substr(start, at - start);
  const std::size_t size = code.substr(at).starts_with("::") ? 2 : 1;
  at = code[at] == '(' ? end_of_brackets(code, at, '(', ')') : at + size;
  return code.substr(start, size);
}

bool has(const Statement& statement, std::string_view token) {
  return std::ranges::count(statement, token) > 0;
}

/// The scope that a brace opens after `statement`, unless it opens a function or a value.
std::optional<Scope> scope_after(const Statement& statement) {
  for (std::size_t at = statement.size(); at-- > 0 && !is_one_of(statement[at], {"(", "="});) {
    if (is_one_of(statement[at],
                  {"class", "struct", "namespace", "impl", "mod", "interface", "enum"})) {
      const bool is_named = at + 1 < statement.size();
      return Scope{std::string(statement[at]), is_named ? std::string(statement[at + 1]) : "",
                   has(statement, "static")};
    }
  }
  return std::nullopt;
}

void add_definitions(const Statement& statement, bool has_body, const std::vector<Scope>& scopes,
                     std::vector<Definition>& found) {
  const bool only_declares =
      !has_body && std::ranges::any_of(statement, [](std::string_view token) {
        return is_one_of(token, {"extern", "using", "import", "package", "typedef"});
      });
  for (std::size_t at = 0; at < statement.size() && !only_declares; ++at) {
    const std::string_view before = at > 0 ? statement[at - 1] : "";
    const std::string_view after = at + 1 < statement.size() ? statement[at + 1] : ";";
    const bool is_defined =
        is_one_of(before, {"class", "struct", "interface", "enum", "type", "var"}) ||
        is_one_of(after, {"=", "["}) || after == (has_body ? "(" : ";");
    if (is_defined && is_in_word(statement[at][0]) &&
        !is_one_of(statement[at], {"func", "import"})) {
      Definition& definition = found.emplace_back(
          Definition{std::string(statement[at]), scopes, has(statement, "static")});
      // A method may be defined outside its class, as Outer::Inner::name.
      for (std::size_t owner = at; owner > 1 && statement[owner - 1] == "::"; owner -= 2) {
        definition.scopes.insert(definition.scopes.begin() + std::ssize(scopes),
                                 {"::", std::string(statement[owner - 2])});
      }
    }
    if (after == "=" && !has_body) return;
  }
}

}  // namespace

std::string without_comments(std::string_view text, const Syntax& syntax) {
  return blanked(text, syntax, false);
}

std::string code_of(std::string_view text, const Syntax& syntax) {
  return blanked(text, syntax, true);
}

std::set<std::string> words_in(std::string_view code) {
  std::set<std::string> words;
  for (const char* start = code.begin(); start != code.end();) {
    const char* const end = std::find_if_not(start, code.end(), is_in_word);
    if (start != end && std::isdigit(static_cast<unsigned char>(*start)) == 0) {
      words.emplace(start, end);
    }
    start = std::find_if(end, code.end(), is_in_word);
  }
  return words;
}

std::vector<Definition> definitions_in(std::string_view code) {
  constexpr std::size_t kDeepest = 16;
  constexpr std::size_t kLongest = 500;
  std::vector<Definition> found;
  std::vector<Scope> scopes;
  Statement statement;
  std::size_t at = 0;
  for (std::string_view token; !(token = take_token(code, at)).empty();) {
    // Names may be declared in a group, as in Go's `const (...)`.
    if (token == "(" && !statement.empty() && is_one_of(statement.back(), {"const", "var"})) {
      for (const std::string& name : words_in({token.data(), code.data() + at})) {
        found.push_back({name});
      }
    }
    if (!is_one_of(token, {"{", "}", ";"})) {
      if (statement.size() < kLongest) statement.push_back(token);
      continue;
    }
    add_definitions(statement, token == "{", scopes, found);
    if (token == "}" && !scopes.empty()) scopes.pop_back();
    if (token == "{") {
      const std::optional<Scope> scope =
          scopes.size() < kDeepest ? scope_after(statement) : std::nullopt;
      if (scope) {
        scopes.push_back(*scope);
      } else {
        at = end_of_block(code, at - 1);
      }
    }
    statement.clear();
  }
  // In a language without semicolons, the last statement is still open.
  add_definitions(statement, true, scopes, found);
  return found;
}

std::size_t end_of_block(std::string_view code, std::size_t start) {
  return end_of_brackets(code, std::min(code.find('{', start), code.size()), '{', '}');
}

std::size_t end_of_statement(std::string_view code, std::size_t start) {
  for (int depth = 0; start < code.size() && (code[start] != '\n' || depth > 0); ++start) {
    if (code[start] == '(' || code[start] == '{') ++depth;
    if (code[start] == ')' || code[start] == '}') --depth;
  }
  return start;
}

std::optional<Definition> find_function(std::string_view code, std::string_view function) {
  std::vector<Definition> candidates = definitions_in(code);
  for (Match& in_script : matches(code, R"(\b(?:def|function|var|let|const)\s+(\w+))")) {
    candidates.push_back({std::move(in_script.group)});
  }
  const std::string wanted = without_case_or_underscores(function);
  const auto plain = [](const Definition& each) { return without_case_or_underscores(each.name); };
  std::erase_if(candidates,
                [&](const Definition& each) { return !plain(each).starts_with(wanted); });
  if (candidates.empty()) return std::nullopt;
  // Prefer a name with no suffix, then the exact spelling, and then a method of Solution.
  return std::ranges::min(candidates, {}, [&](const Definition& each) {
    const bool in_solution = !each.scopes.empty() && each.scopes.back().name == "Solution";
    return std::tuple(plain(each) != wanted, each.name != function, !in_solution);
  });
}

bool mentions(std::string_view text, std::string_view name) {
  return !name.empty() &&
         without_case_or_underscores(text).find(without_case_or_underscores(name)) != kAbsent;
}

void blank(std::string& text, std::size_t at, std::size_t size) {
  for (const std::size_t end = std::min(at + size, text.size()); at < end; ++at) {
    if (text[at] != '\n') text[at] = ' ';
  }
}

}  // namespace jugbase
