#include "cli/scope.hpp"

#include <fmt/format.h>

#include <climits>

#include "build/thread_pool.hpp"
#include "cli/framework/output.hpp"
#include "query/finder.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"

namespace jugbase::cli {

void Scope::add_to(CLI::App& command) {
  constexpr int kMaxThreads = 1024;
  command.add_option("PROBLEM", problem, "A problem, or a judge's name for it")
      ->required()
      ->type_name("PROBLEM");
  add_number(command, "--limit", given_limit, 1, INT_MAX,
             "The largest capacity (default: the judge's)");
  add_number(command, "-j,--jobs", given_threads, 1, kMaxThreads, "Threads (default: one a core)");
}

int Scope::limit() const {
  const Problem& chosen = task().problem;
  const int limit = given_limit.value_or(makes_table ? task().table_limit() : task().judge.limit);
  if (limit > chosen.layout.ceiling) {
    throw Error(fmt::format("--limit is at most {} for {}", chosen.layout.ceiling, chosen.name));
  }
  if (chosen.layout.row_count(static_cast<std::uint64_t>(limit)) == 0) {
    throw Error(fmt::format("{} has no input within --limit {}", chosen.name, limit));
  }
  return limit;
}

int Scope::threads() const { return given_threads.value_or(available_cores()); }

void require_replaceable(const std::filesystem::path& path) {
  if (path.extension() == kTableExtension || !is_regular_file(path)) return;
  try {
    const TableFile file(path);
  } catch (const TableError& error) {
    if (error.kind() != TableError::Kind::foreign) return;
    throw Error(
        fmt::format("{}, so it is left alone: remove it, or choose another name", error.what()));
  }
}

void report_table(const Problem& problem, const Header& header, const std::filesystem::path& path,
                  double seconds) {
  print(fmt::format("Wrote {}: {} of {} up to limit {}, {}, in {}\n", shell_word(path.native()),
                    counted(problem.layout.input_count(header.limit), "input"), problem.name,
                    header.limit, byte_size(static_cast<double>(header.file_size)),
                    duration(seconds)));
}

}  // namespace jugbase::cli
