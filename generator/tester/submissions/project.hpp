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

  /// Whether `source` only tests another: by its name, or by calling the judge's function there.
  [[nodiscard]] bool is_test(const std::filesystem::path& source) const;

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
    bool names_function = false;
    std::set<std::string> defined{};
  };

  [[nodiscard]] std::vector<const File*> used_by(const File& entry) const;
  [[nodiscard]] std::vector<const File*> imported_by(const File& user,
                                                     const Language& language) const;
  [[nodiscard]] const File* defining_a_missing_name(std::span<const File* const> used,
                                                    const std::set<std::string>& words) const;
  static bool can_be_linked(const File& source);

  std::vector<File> files_;
};

/// Whether `path` is named as a header of C or C++, or a file that Pascal includes.
bool is_header(const std::filesystem::path& path);

}  // namespace jugbase
