#include "tester/languages/solution.hpp"

#include <fmt/format.h>

#include "jugbase/error.hpp"
#include "support/files.hpp"
#include "support/numbers.hpp"
#include "support/quote.hpp"
#include "tester/sandbox/limits.hpp"

namespace jugbase {

namespace fs = std::filesystem;

std::string read_source(const fs::path& file) {
  if (!is_regular_file(file) || file_size(file) > kMaxOutputBytes) {
    throw Error(fmt::format("{} is not a regular file of at most {} MB", shell_word(file.native()),
                            kMaxOutputBytes >> 20));
  }
  return read_file(file);
}

Sources read_sources(const Solution& solution) {
  std::vector<fs::path> files{absolute(solution.path)};
  for (const fs::path& helper : solution.helpers) files.push_back(absolute(helper));
  fs::path root = files[0].parent_path();
  for (const fs::path& file : files) {
    while (*file.lexically_relative(root).begin() == "..") root = root.parent_path();
  }
  Sources sources;
  for (const fs::path& file : files) {
    const fs::path& shown = sources.empty() ? solution.path : file;
    sources.push_back(
        {file.lexically_relative(root), std::string(without_byte_order_mark(read_source(shown)))});
  }
  return sources;
}

}  // namespace jugbase
