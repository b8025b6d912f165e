#include "tester/languages/catalog.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "jugbase/error.hpp"
#include "support/numbers.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "tester/languages/pattern.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

/// Whether the first line, or USACO's header, has `declaration`.
bool declares(std::string_view source, std::string_view declaration) {
  return declaration.empty() ||
         has_match(lower_case(source.substr(0, 1000)), fmt::format("(^#!|lang:).*{}", declaration));
}

/// "C, C++ or Python"
std::string language_names(bool only_with_callers) {
  std::vector<std::string_view> names;
  for (const Language* language : kLanguages) {
    const bool fits = !only_with_callers || !language->caller.file.empty();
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
      const bool listed =
          fmt::format(" {} ", language->extensions).find(' ' + spelling + ' ') != std::string::npos;
      if (listed && declares(source, language->declaration)) return language;
    }
  }
  return nullptr;
}

Language language_of(const fs::path& path, std::string_view source, const Commands& commands,
                     std::string_view function) {
  const Language* const known = built_in_language(path, source);
  const bool executable = source.starts_with("\177ELF") ||
                          (source.starts_with("#!") && ::access(path.c_str(), X_OK) == 0);
  if (known == nullptr && !executable && !commands.compile && !commands.run) {
    const bool is_function = !function.empty() && mentions(source, function);
    throw Error(is_function
                    ? lacks_caller(function)
                    : fmt::format("it is neither executable nor in {}: give --compile or --run",
                                  language_names(false)));
  }
  Language language =
      known != nullptr
          ? *known
          : Language{
                .name = "", .extensions = "", .run = commands.compile ? "{program}" : "{source}"};
  if (commands.run) {
    // An interpreter's check of the syntax need not suit another.
    if (language.run.find("{source}") != std::string::npos) language.compile = "";
    language.run = *commands.run;
    language.finish = add_native_driver;
    language.slow = language.slow || (known == nullptr && !language.run.starts_with("{program}"));
  }
  if (commands.compile) language.compile = *commands.compile;
  if (commands.compile || language.compile.empty()) language.dialects = {};
  if (commands.compile || commands.run) {
    language.stand_in = "";
    language.older = nullptr;
  }
  return language;
}

std::string lacks_caller(std::string_view function) {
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
  const auto* const knows = std::ranges::find_if(kLanguages, [&](const Language* language) {
    return has_match(command->filename().native(), language->tools);
  });
  return found[name] = with_own_files(knows != kLanguages.end() ? (*knows)->locate(*command)
                                                                : Tool{real_file(*command)});
}

}  // namespace jugbase
