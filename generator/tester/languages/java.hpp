#pragma once

#include <filesystem>
#include <optional>
#include <string>

// Java ties the names of files to those of classes, and a submission may have any.
namespace jugbase {

/// The name that the compiler's `errors` ask for the source file, if they do.
std::optional<std::string> wanted_file_name(std::string_view errors);

/// The class in `folder` that has a main method, if any; `preferred` if there are several.
std::optional<std::string> main_class(const std::filesystem::path& folder,
                                      const std::string& preferred);

/// Writes to `folder` what LeetCode provides and Java lacks, and returns the site's imports. They
/// have no line end, so that a solution after them keeps its line numbers.
std::string provide_usual_classes(const std::filesystem::path& folder);

}  // namespace jugbase
