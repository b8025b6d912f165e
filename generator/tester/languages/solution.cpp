#include "tester/languages/solution.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <optional>

#include "jugbase/error.hpp"
#include "support/descriptor.hpp"
#include "support/quote.hpp"
#include "tester/sandbox/supervisor.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSourceFile =
    "C, C++, Python or Java source file (.c, .cpp, .py, .java)";

std::optional<Language> language_of(const fs::path& path) {
  using enum Language;
  static const std::map<std::string, Language> by_extension{
      {".c", c},     {".cc", cpp},    {".cpp", cpp},  {".cxx", cpp},
      {".c++", cpp}, {".py", python}, {".java", java}};
  std::string extension = path.extension();
  if (extension == ".C") return cpp;
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  const auto found = by_extension.find(extension);
  return found == by_extension.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Solution> search(const fs::path& folder) {
  std::vector<Solution> found;
  for (fs::recursive_directory_iterator entry(folder); entry != end(entry); ++entry) {
    // Hidden names hold tools' files, such as .venv and the ._a.cpp that macOS zips beside a.cpp.
    if (entry->path().filename().native().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (const auto language = language_of(*entry); language && !entry->is_directory()) {
      found.push_back({*entry, *language});
    }
  }
  if (found.empty()) {
    throw Error(fmt::format("{} holds no {}", shell_word(folder.native()), kSourceFile));
  }
  std::ranges::sort(found, {}, &Solution::path);
  return found;
}

}  // namespace

std::vector<Solution> find_solutions(std::span<const std::string> paths) {
  std::vector<Solution> solutions;
  for (const fs::path path : paths) {
    if (::access(path.c_str(), F_OK) != 0) throw_errno("open", path);
    if (is_directory(path)) {
      std::ranges::move(search(path), std::back_inserter(solutions));
    } else if (const auto language = language_of(path);
               language || ::access(path.c_str(), X_OK) == 0) {
      solutions.push_back({path, language.value_or(Language::executable)});
    } else {
      throw Error(
          fmt::format("{} is neither executable nor a {}", shell_word(path.native()), kSourceFile));
    }
  }
  return solutions;
}

std::string read_solution(const Solution& solution) {
  if (!is_regular_file(solution.path) || file_size(solution.path) > kMaxOutputBytes) {
    throw Error(fmt::format("{} is not a regular file of at most {} MB",
                            shell_word(solution.path.native()), kMaxOutputBytes >> 20));
  }
  return read_file(solution.path);
}

}  // namespace jugbase
