#include "tester/languages/catalog.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "jugbase/error.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"
#include "tester/languages/pattern.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

/// Whether `extensions`, which are separated by spaces, include `extension`.
bool lists_extension(std::string_view extensions, std::string_view extension) {
  return !extension.empty() &&
         fmt::format(" {} ", extensions).find(fmt::format(" {} ", extension)) != std::string::npos;
}

/// Whether the #! line, or the LANG: line of USACO's header, has `marker`.
bool has_version_marker(std::string_view source, std::string_view marker) {
  return has_match(lower_case(source.substr(0, 1000)), fmt::format("(^#!|lang:).*{}", marker));
}

/// A list such as "C, C++ or Python".
std::string language_names(bool only_with_callers) {
  std::vector<std::string_view> names;
  for (const Language* language : kLanguages) {
    const bool fits = !only_with_callers || language->has_caller();
    if (fits && std::ranges::count(names, language->name) == 0) names.push_back(language->name);
  }
  return fmt::format("{} or {}", joined(std::span(names).first(names.size() - 1), ", "),
                     names.back());
}

}  // namespace

const Language* built_in_language(const fs::path& path, std::string_view source) {
  // Some course sites take only text, so that a program comes as pots.cpp.txt.
  const bool is_wrapped = lower_case(path.extension().native()) == ".txt";
  const std::string extension = (is_wrapped ? path.stem() : path).extension();
  for (const std::string& spelling : {extension, lower_case(extension)}) {
    for (const Language* language : kLanguages) {
      if (!lists_extension(language->extensions, spelling)) continue;
      const std::string_view marker = language->version_marker;
      if (marker.empty() || has_version_marker(source, marker)) return language;
    }
  }
  return nullptr;
}

const Language* language_of_header(const fs::path& path) {
  const std::string extension = lower_case(path.extension().native());
  for (const Language* language : kLanguages) {
    if (lists_extension(language->header_extensions, extension)) return language;
  }
  return nullptr;
}

Language language_of(const fs::path& path, std::string_view source, const Commands& commands,
                     std::string_view function) {
  const Language* const known = built_in_language(path, source);
  const bool executable = source.starts_with("\177ELF") ||
                          (source.starts_with("#!") && ::access(path.c_str(), X_OK) == 0);
  if (known == nullptr && !executable && !commands.compile && !commands.run) {
    if (mentions(source, function)) throw Error(no_caller_message(function));
    throw Error(fmt::format("it is neither executable nor in {}: give --compile or --run",
                            language_names(false)));
  }
  const Language unknown{
      .name = "", .extensions = "", .run = commands.compile ? "{program}" : "{source}"};
  Language language = known != nullptr ? *known : unknown;
  if (commands.run) {
    // The user's interpreter may accept syntax that the usual one would reject.
    if (language.run.find("{source}") != std::string::npos) language.compile = "";
    language.run = *commands.run;
    language.finish = add_native_driver;
    // An unknown language that needs an interpreter gets the limits of a slow one.
    if (known == nullptr && !language.run.starts_with("{program}")) language.slow = true;
  }
  if (commands.compile) language.compile = *commands.compile;
  if (commands.compile || language.compile.empty()) language.dialects = {};
  if (commands.compile || commands.run) {
    language.fallback_compiler = "";
    language.older = nullptr;
  }
  return language;
}

std::string no_caller_message(std::string_view function) {
  return fmt::format("it has {}, but jugbase has no caller for its language, only for {}", function,
                     language_names(true));
}

Tool find_tool(const std::string& name) {
  static std::mutex mutex;
  static std::map<std::string, Tool> found;
  const std::scoped_lock lock(mutex);
  if (found.contains(name)) return found[name];
  const std::optional<fs::path> command = on_path(name);
  if (!command) {
    throw Error(fmt::format("it needs {}, which is not on the PATH: install it", shell_word(name)));
  }
  const auto* const owner = std::ranges::find_if(kLanguages, [&](const Language* language) {
    return has_match(command->filename().native(), language->tools);
  });
  found[name] = with_needed_files(owner != kLanguages.end() ? (*owner)->locate(*command)
                                                            : Tool{real_file(*command)});
  return found[name];
}

}  // namespace jugbase
