#include "tester/languages/solution.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "jugbase/error.hpp"
#include "support/descriptor.hpp"
#include "support/quote.hpp"
#include "tester/sandbox/limits.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

std::vector<Solution> search(const fs::path& folder) {
  std::vector<Solution> found;
  for (fs::recursive_directory_iterator entry(folder); entry != end(entry); ++entry) {
    // Hidden names hold tools' files, such as .venv and the ._a.cpp that macOS zips beside a.cpp.
    if (entry->path().filename().native().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (const auto language = language_of(*entry);
               language != nullptr && !entry->is_directory()) {
      found.push_back({*entry, language});
    }
  }
  if (found.empty()) {
    throw Error(fmt::format("{} holds no source file of {}", shell_word(folder.native()),
                            known_languages()));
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
               language != nullptr || ::access(path.c_str(), X_OK) == 0) {
      solutions.push_back({path, language != nullptr ? language : &kExecutable});
    } else {
      throw Error(fmt::format("{} is neither executable nor a source file of {}",
                              shell_word(path.native()), known_languages()));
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
