#include "tester/languages/solution.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "jugbase/error.hpp"
#include "support/descriptor.hpp"
#include "support/numbers.hpp"
#include "support/quote.hpp"
#include "tester/sandbox/limits.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

bool is_not_a_program(const fs::path& file) {
  constexpr std::string_view kKinds =
      " .txt .md .pdf .html .csv .json .xml .yaml .yml .toml .lock .log .png .jpg .jpeg .gif .svg "
      ".in"
      " .out .ans .jugs .h .hpp .o .class .pyc readme license makefile ";
  const fs::path kind = file.has_extension() ? file.extension() : file.filename();
  return kKinds.find(' ' + lower_case(kind.native()) + ' ') != std::string_view::npos;
}

void search(const fs::path& folder, Submissions& found) {
  std::vector<fs::path> entries(fs::directory_iterator(folder), {});
  std::ranges::sort(entries);
  for (const fs::path& entry : entries) {
    // Hidden names hold tools' files, such as .venv and the ._a.cpp that macOS zips beside a.cpp.
    if (entry.filename().native().starts_with('.')) continue;
    if (is_directory(symlink_status(entry)) && ::access(entry.c_str(), R_OK | X_OK) == 0) {
      search(entry, found);
    } else {
      (is_not_a_program(entry) ? found.skipped : found.solutions).push_back(entry);
    }
  }
}

}  // namespace

Submissions find_solutions(std::span<const std::string> paths) {
  Submissions found;
  for (const fs::path path : paths) {
    if (::access(path.c_str(), F_OK) != 0) throw_errno("open", path);
    const std::size_t before = found.solutions.size();
    is_directory(path) ? search(path, found) : found.solutions.push_back(path);
    if (found.solutions.size() == before) {
      throw Error(shell_word(path.native()) + " holds no program");
    }
  }
  return found;
}

std::string read_solution(const Solution& solution) {
  if (!is_regular_file(solution) || file_size(solution) > kMaxOutputBytes) {
    throw Error(fmt::format("{} is not a regular file of at most {} MB",
                            shell_word(solution.native()), kMaxOutputBytes >> 20));
  }
  return read_file(solution);
}

}  // namespace jugbase
