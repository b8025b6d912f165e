#pragma once

#include "tester/languages/language.hpp"

namespace jugbase {

/// Works out which of some files use which others, from their text alone. It reads them all at the
/// start and never changes, so threads may share it.
class Project {
 public:
  /// `function` is what the judge calls, if it calls one.
  Project(std::span<const std::filesystem::path> files, std::string_view function);

  /// The sources that have an entry point and are not a helper of another.
  [[nodiscard]] std::vector<std::filesystem::path> solutions() const;

  /// Whether `source` is only a test. It is if it has a name like test_OTHER, or if it calls the
  /// judge's function and another file defines that.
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
    bool defines_function = false;  ///< This and the next are about the judge's function.
    bool mentions_function = false;
    std::set<std::string> exported_names{};
  };

  [[nodiscard]] std::vector<const File*> used_by(const File& entry) const;
  [[nodiscard]] std::vector<const File*> imported_by(const File& user,
                                                     const Language& language) const;
  [[nodiscard]] const File* defining_a_missing_name(std::span<const File* const> used,
                                                    const std::set<std::string>& words) const;
  static bool can_be_linked(const File& source);

  std::vector<File> files_;
};

}  // namespace jugbase
