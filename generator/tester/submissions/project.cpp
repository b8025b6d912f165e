#include "tester/submissions/project.hpp"

#include <algorithm>
#include <map>

#include "jugbase/error.hpp"
#include "support/numbers.hpp"
#include "support/quote.hpp"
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
std::vector<std::string> parts_of(std::string_view imported) {
  std::vector<std::string> parts;
  for (const Match& part : matches(imported, R"([^\s/\\.,()]+)"))
    parts.push_back(lower_case(part.group));
  return parts;
}

}  // namespace

bool is_header(const fs::path& path) {
  return has_match(lower_case(path.extension().native()), R"(^\.(h|hh|hpp|hxx|inc|inl|tpp)$)");
}

Project::Project(std::span<const fs::path> files, std::string_view function) {
  for (const fs::path& path : files) {
    File& file = files_.emplace_back(File{path});
    if (built_in_language(path, "") == nullptr && !is_header(path)) continue;
    try {
      file.text = without_byte_order_mark(read_source(path));
    } catch (const Error&) {
      // Its own row will say why it cannot be read.
    }
    file.language = built_in_language(path, file.text);
    const Language& language = file.language != nullptr ? *file.language : kCpp;
    const std::string code = code_of(file.text, language.syntax);
    file.has_main = has_match(code, language.entry_point);
    file.has_function = !function.empty() && find_function(code, function);
    if (!language.links_by_name) continue;
    for (const Definition& each : definitions_in(code)) {
      // A Java file offers its classes; others offer what is not private to them.
      const bool is_offered = language.file_name != nullptr ? each.scopes.empty() : !each.is_static;
      if (is_offered) file.defined.insert(each.name);
    }
  }
}

std::vector<fs::path> Project::solutions() const {
  std::map<const File*, std::vector<const File*>> candidates;
  for (const File& file : files_) {
    if (file.language == nullptr) continue;
    if (file.has_main || file.has_function || file.language->entry_point.empty()) {
      candidates[&file] = used_by(file);
    }
  }
  const auto uses = [&](const File* user, const File* helper) {
    return std::ranges::count(candidates.at(user), helper) > 0;
  };
  std::vector<fs::path> paths;
  for (const auto& [file, helpers] : candidates) {
    // Of two that use each other, the first counts. A program that only tries a function does not.
    const auto is_above = [&, file = file](const auto& other) {
      return uses(other.first, file) && (!uses(file, other.first) || other.first < file) &&
             (other.first->has_function || !file->has_function);
    };
    const bool is_empty_package =
        file->text.empty() && has_match(file->path.filename().native(), file->language->companions);
    if (!only_tries_function(file->path) && !is_empty_package &&
        std::ranges::none_of(candidates, is_above))
      paths.push_back(file->path);
  }
  return paths;
}

bool Project::only_tries_function(const fs::path& source) const {
  const File& file = *std::ranges::find(files_, source, &File::path);
  const auto is_function = [](const File* helper) {
    return helper->has_function && helper->language != nullptr;
  };
  return file.language != nullptr && !file.has_function &&
         std::ranges::any_of(files_, &File::has_function) &&
         std::ranges::any_of(used_by(file), is_function);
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
  const auto defines_a_missing_name = [&](const File& file) {
    return std::ranges::any_of(file.defined, [&](const std::string& name) {
      return words.contains(name) && name != "main" &&
             std::ranges::none_of(used,
                                  [&](const File* own) { return own->defined.contains(name); });
    });
  };

  for (std::size_t next = 0; next < used.size(); ++next) {
    const File& user = *used[next];
    for (const Match& line :
         matches(without_comments(user.text, language.syntax), language.imports)) {
      const std::size_t end = user.text.find('\n', line.at);
      for (const std::string& part : parts_of(line.group)) {
        for (const bool is_source : {false, true}) {
          add(nearest_import(user, language, user.text.substr(line.at, end - line.at), part,
                             is_source));
        }
      }
    }
    if (language.links_by_name) words.merge(words_in(code_of(user.text, language.syntax)));
    // Names come after all imports, and a file at a time, so that an old copy is not linked too.
    if (next + 1 < used.size()) continue;
    const File* nearest = nullptr;
    for (const File& file : files_) {
      const bool may_link = file.language != nullptr &&
                            file.language->imports == language.imports &&
                            (!file.has_main || language.file_name != nullptr);
      if (!may_link || !defines_a_missing_name(file)) continue;
      const auto rank = [&](const File& each) {
        return std::pair(each.has_main, steps_between(entry.path, each.path));
      };
      if (nearest == nullptr || rank(file) < rank(*nearest)) nearest = &file;
    }
    add(nearest);
  }

  const std::vector<const File*> sources = used;
  for (const File& file : files_) {
    const auto lies_below = [&](const File* source) {
      return *source->path.lexically_relative(file.path.parent_path()).begin() != "..";
    };
    const bool is_companion = has_match(file.path.filename().native(), language.companions);
    if (is_companion && std::ranges::any_of(sources, lies_below)) add(&file);
  }
  used.erase(used.begin());
  return used;
}

/// The source, or else the header or data, that `word` of an import's `line` stands for.
const Project::File* Project::nearest_import(const File& user, const Language& language,
                                             std::string_view line, const std::string& word,
                                             bool is_source) const {
  const std::vector<std::string> all = parts_of(replaced(replaced(line, "\"", " "), "'", " "));
  const std::string lower_line = lower_case(line);
  const File* nearest = nullptr;
  for (const File& file : files_) {
    if (&file == &user || (file.language != nullptr) != is_source) continue;
    const std::string stem = lower_case(file.path.stem().native());
    const bool is_named =
        lower_line.find(lower_case(file.path.filename().native())) != std::string::npos;
    // A package stands for its index, and for those of its modules that the line names too.
    const bool in_package = is_source &&
                            lower_case(file.path.parent_path().filename().native()) == word &&
                            (stem == "index" || stem == "mod" || std::ranges::count(all, stem) > 0);
    if (stem != word && !in_package) continue;
    // A header brings the source of its name, unless that is a program too.
    const bool fits = is_source ? file.language->imports == language.imports &&
                                      (is_named || !file.has_main || !language.links_by_name ||
                                       language.file_name != nullptr)
                                : is_named;
    if (fits && (nearest == nullptr ||
                 steps_between(user.path, file.path) < steps_between(user.path, nearest->path))) {
      nearest = &file;
    }
  }
  return nearest;
}

}  // namespace jugbase
