#include "query/finder.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace jugbase {
namespace {

namespace fs = std::filesystem;
using Kind = TableError::Kind;

std::optional<fs::path> path_from_environment(const char* variable) {
  const char* const value = std::getenv(variable);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::string file_name(const Problem& problem) {
  return fmt::format("{}{}", problem.name, kTableExtension);
}

fs::path shipped_table_path(const Problem& problem) {
  return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/jugbase" /
         file_name(problem);
}

Remedy build_for(const Task& task, const fs::path& output) {
  return {std::string(task.name()), task.table_limit(), output};
}

TableFile open_file(const Task& task, const fs::path& path) {
  try {
    TableFile file(path);
    if (const auto other = find_task(file.header().problem.view());
        other && &other->problem != &task.problem) {
      throw file.error(Kind::foreign, fmt::format("is a table for {}, not for {}",
                                                  other->problem.name, task.problem.name));
    }
    return file;
  } catch (const TableError& error) {
    // A foreign file may be precious, so no command that replaces it is offered.
    if (error.kind() != Kind::damaged) throw;
    throw TableError(error.kind(), error.what(), build_for(task, path));
  }
}

}  // namespace

std::optional<fs::path> user_table_path(const Problem& problem) {
  const std::string name = file_name(problem);
  if (const auto folder = path_from_environment("JUGBASE_DATA")) return *folder / name;
  // The XDG specification calls a relative path invalid, and has it ignored.
  if (const auto data = path_from_environment("XDG_DATA_HOME"); data && data->is_absolute()) {
    return *data / "jugbase" / name;
  }
  if (const auto home = path_from_environment("HOME")) return *home / ".local/share/jugbase" / name;
  return std::nullopt;
}

TableReader find_table(const Task& task) {
  std::optional<TableFile> best;
  for (const auto& path : {user_table_path(task.problem), {shipped_table_path(task.problem)}}) {
    if (std::error_code unreachable; !path || !fs::exists(*path, unreachable)) continue;
    TableFile file = open_file(task, *path);
    if (file.header().origin == Origin::recorded) continue;
    if (!best || file.header().limit > best->header().limit) best = std::move(file);
  }
  if (!best) {
    throw TableError(Kind::missing, fmt::format("there is no table for {} yet", task.problem.name),
                     build_for(task, {}));
  }
  TableReader table(std::move(*best));
  table.mark_as_found();
  return table;
}

TableReader open_table(const Task& task, const fs::path& path) {
  return TableReader(open_file(task, path));
}

TableReader table_named(const std::string& word) {
  const std::optional<Task> task = find_task(word);
  return task ? find_table(*task) : TableReader(word);
}

}  // namespace jugbase
