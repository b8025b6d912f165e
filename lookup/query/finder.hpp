#pragma once

#include "query/table_reader.hpp"

namespace jugbase {

inline constexpr std::string_view kTableExtension = ".jugs";

/// Where `jugbase-gen build` puts the problem's table: in $JUGBASE_DATA, else in
/// $XDG_DATA_HOME/jugbase, else in ~/.local/share/jugbase. Nothing if none of them is set.
std::optional<std::filesystem::path> user_table_path(const Problem& problem);

/// The user's table or the one shipped with this program, whichever has the larger limit.
/// A recorded table is never found.
TableReader find_table(const Task& task);

/// The table at `path`, which must be one for the task's problem.
TableReader open_table(const Task& task, const std::filesystem::path& path);

/// The table found for `word` if it names a problem, else the table at that path.
TableReader table_named(const std::string& word);

}  // namespace jugbase
