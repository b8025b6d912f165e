#pragma once

#include "tester/languages/language.hpp"

namespace jugbase {

/// Files that may use one another, and which of them do. It goes by their text, and runs nothing.
class Project {
 public:
  /// `function` is what the judge calls, if it calls one.
  Project(std::span<const std::filesystem::path> files, std::string_view function);

  /// The sources that have an entry point and are no other's helper.
  [[nodiscard]] std::vector<std::filesystem::path> solutions() const;

  /// Whether `source` is a main program or a test around the judge's function in another source.
  [[nodiscard]] bool only_tries_function(const std::filesystem::path& source) const;

  /// All that `solution` uses, directly or through other helpers.
  [[nodiscard]] std::vector<std::filesystem::path> helpers_of(
      const std::filesystem::path& solution) const;

 private:
  struct File {
    std::filesystem::path path;
    const Language* language = nullptr;  ///< Null for a header, and for data.
    std::string text{};                  ///< Empty for data.
    bool has_main = false;
    bool has_function = false;
    std::set<std::string> defined{};
  };

  [[nodiscard]] std::vector<const File*> used_by(const File& entry) const;
  [[nodiscard]] const File* nearest_import(const File& user, const Language& language,
                                           std::string_view line, const std::string& word,
                                           bool is_source) const;

  std::vector<File> files_;
};

/// Whether `path` is named as a header of C or C++, or a file that Pascal includes.
bool is_header(const std::filesystem::path& path);

}  // namespace jugbase
