#include "tester/submissions/project.hpp"

#include <algorithm>
#include <map>

#include "jugbase/error.hpp"
#include "support/numbers.hpp"
#include "support/strings.hpp"
#include "tester/languages/catalog.hpp"
#include "tester/languages/pattern.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

/// How far apart two files are: the steps from the folder of one to the other.
std::ptrdiff_t steps_between(const fs::path& from, const fs::path& to) {
  return std::ranges::distance(to.lexically_relative(from.parent_path()));
}

/// The parts of what an import names: "lib/jug-math.js" has lib, jug-math and js.
std::set<std::string> parts_of(std::string_view imported) {
  std::set<std::string> parts;
  for (const Match& part : matches(imported, R"([^\s/\\.,()]+)")) {
    parts.insert(lower_case(part.group));
  }
  return parts;
}

/// Whether another file can use `definition` by its name alone, once the two are linked.
bool is_exported(const Definition& definition) {
  return !definition.is_static && std::ranges::all_of(definition.scopes, [](const Scope& scope) {
    return scope.keyword == "namespace" || scope.keyword == "::";
  });
}

/// Whether sources in these two languages can use each other, as those in C and C++ can.
bool can_mix(const Language& one, const Language& other) { return one.imports == other.imports; }

/// Whether importing a folder imports the file in it that has this `stem`.
bool is_package_index(std::string_view stem) {
  return std::ranges::any_of(
      kLanguages, [&](const Language* language) { return language->package_index == stem; });
}

}  // namespace

Project::Project(std::span<const fs::path> files, std::string_view function) {
  for (const fs::path& path : files) {
    File& file = files_.emplace_back(File{path});
    const Language* const header_language = language_of_header(path);
    if (built_in_language(path) == nullptr && header_language == nullptr) continue;
    try {
      file.text = without_byte_order_mark(read_source(path));
    } catch (const Error&) {
      // Testing this file will report why it cannot be read.
    }
    file.language = built_in_language(path, file.text);
    const Language& language = file.language != nullptr ? *file.language : *header_language;
    const std::string code = code_of(file.text, language.syntax);
    file.has_main = has_match(code, language.entry_point);
    file.mentions_function = mentions(code, function);
    file.defines_function = file.mentions_function && find_function(code, function);
    if (!language.links_by_name) continue;
    for (const Definition& each : definitions_in(code)) {
      if (is_exported(each)) file.exported_names.insert(each.name);
    }
  }
}

std::vector<fs::path> Project::solutions() const {
  std::map<const File*, std::vector<const File*>> candidates;
  for (const File& file : files_) {
    if (file.language == nullptr || is_test(file.path)) continue;
    const bool is_script = file.language->entry_point.empty() &&
                           !has_match(file.path.filename().native(), file.language->support_files);
    if (file.has_main || file.defines_function || is_script) candidates[&file] = used_by(file);
  }
  const auto uses = [&](const File* user, const File* helper) {
    return std::ranges::count(candidates.at(user), helper) > 0;
  };
  std::vector<fs::path> paths;
  for (const auto& candidate : candidates) {
    const File* const file = candidate.first;
    // Of two that use each other, the first is the solution.
    const auto is_its_user = [&](const auto& other) {
      return uses(other.first, file) && (!uses(file, other.first) || other.first < file);
    };
    if (file->defines_function || std::ranges::none_of(candidates, is_its_user)) {
      paths.push_back(file->path);
    }
  }
  return paths;
}

bool Project::is_test(const fs::path& source) const {
  const File& file = *std::ranges::find(files_, source, &File::path);
  if (file.language == nullptr || file.defines_function) return false;
  if (file.mentions_function && std::ranges::any_of(used_by(file), &File::defines_function)) {
    return true;
  }
  const std::string stem = lower_case(source.stem().native());
  for (const Match& tested : matches(stem, R"(^tests?[_-]?(.+)$|^(.+?)[_.-]?(?:tests?|spec)$)")) {
    const auto is_tested = [&](const File& other) {
      return other.language == file.language &&
             lower_case(other.path.stem().native()) == tested.group;
    };
    if (std::ranges::any_of(files_, is_tested)) return true;
  }
  return false;
}

std::vector<fs::path> Project::helpers_of(const fs::path& solution) const {
  const auto entry = std::ranges::find(files_, solution, &File::path);
  std::vector<fs::path> paths;
  if (entry == files_.end() || entry->language == nullptr) return paths;
  for (const File* const helper : used_by(*entry)) paths.push_back(helper->path);
  return paths;
}

std::vector<const Project::File*> Project::used_by(const File& entry) const {
  const Language& language = *entry.language;
  std::vector<const File*> used{&entry};
  std::set<std::string> words;
  const auto add = [&](const File* file) {
    if (file != nullptr && std::ranges::count(used, file) == 0) used.push_back(file);
  };
  for (std::size_t next = 0; next < used.size(); ++next) {
    std::ranges::for_each(imported_by(*used[next], language), add);
    if (!language.links_by_name) continue;
    words.merge(words_in(code_of(used[next]->text, language.syntax)));
    // Look for missing names only once all imports are followed, and add one file at a time, so
    // that an old copy which defines the same names is not linked too.
    if (next + 1 == used.size()) add(defining_a_missing_name(used, words));
  }

  const std::vector<const File*> sources = used;
  for (const File& file : files_) {
    const auto lies_below = [&](const File* source) {
      return *source->path.lexically_relative(file.path.parent_path()).begin() != "..";
    };
    const bool is_companion = has_match(file.path.filename().native(), language.support_files);
    if (is_companion && std::ranges::any_of(sources, lies_below)) add(&file);
  }
  used.erase(used.begin());
  return used;
}

std::vector<const Project::File*> Project::imported_by(const File& user,
                                                       const Language& language) const {
  std::vector<const File*> imported;
  const std::string code = without_comments(user.text, language.syntax);
  for (const Match& import : matches(code, language.imports)) {
    const std::string statement =
        lower_case(code.substr(import.at, end_of_statement(code, import.at) - import.at));
    const std::set<std::string> named = parts_of(import.group);
    const std::set<std::string> words = words_in(statement);
    // For each stem, the nearest source, and the nearest header or data.
    std::map<std::pair<std::string, bool>, const File*> nearest;
    for (const File& file : files_) {
      const std::string stem = lower_case(file.path.stem().native());
      const bool is_source = file.language != nullptr;
      if (&file == &user || (is_source && !can_mix(*file.language, language))) continue;
      // Importing a folder brings its index, and any of its modules that the statement names.
      if (is_source && named.contains(lower_case(file.path.parent_path().filename().native())) &&
          (is_package_index(stem) || words.contains(stem))) {
        imported.push_back(&file);
      }
      // Importing cups.h also brings cups.c, unless that is a program itself.
      const bool is_spelled_out =
          statement.find(lower_case(file.path.filename().native())) != std::string::npos;
      if (!named.contains(stem) || !(is_spelled_out || (is_source && can_be_linked(file)))) {
        continue;
      }
      const File*& best = nearest[{stem, is_source}];
      if (best == nullptr ||
          steps_between(user.path, file.path) < steps_between(user.path, best->path)) {
        best = &file;
      }
    }
    for (const auto& [stem, file] : nearest) imported.push_back(file);
  }
  return imported;
}

/// The nearest source that defines one of `words` that no file in `used` defines, or null. The
/// first of `used` has the entry point.
const Project::File* Project::defining_a_missing_name(std::span<const File* const> used,
                                                      const std::set<std::string>& words) const {
  const File& entry = *used[0];
  const auto is_missing = [&](const std::string& name) {
    const auto defines_it = [&](const File* own) { return own->exported_names.contains(name); };
    return words.contains(name) && std::ranges::none_of(used, defines_it);
  };
  const auto rank = [&](const File& file) {
    return std::pair(file.has_main, steps_between(entry.path, file.path));
  };
  const File* nearest = nullptr;
  for (const File& file : files_) {
    if (file.language == nullptr || !can_mix(*file.language, *entry.language)) continue;
    const bool clashes =
        file.defines_function && entry.defines_function && !file.language->allows_many_mains;
    if (clashes || !can_be_linked(file) || std::ranges::none_of(file.exported_names, is_missing)) {
      continue;
    }
    if (nearest == nullptr || rank(file) < rank(*nearest)) nearest = &file;
  }
  return nearest;
}

bool Project::can_be_linked(const File& source) {
  return !source.has_main || source.language->allows_many_mains;
}

}  // namespace jugbase
