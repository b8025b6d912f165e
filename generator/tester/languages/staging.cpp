#include "tester/languages/staging.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "jugbase/error.hpp"
#include "support/strings.hpp"
#include "tester/languages/embedded.hpp"
#include "tester/languages/pattern.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

/// A name for the solution's file that no tool can trip over, and that none of its `helpers` has.
fs::path safe_name(const SourceFile& solution, const Words& helpers, const Language& language) {
  fs::path name = "solution";
  name += language.is_built_in() ? language.extension() : solution.name.extension().native();
  if (language.file_name != nullptr) {
    name = language.file_name(code_of(solution.text, language.syntax));
  }
  const auto is_taken = [&](const fs::path& helper) { return helper.stem() == name.stem(); };
  while (std::ranges::any_of(helpers, is_taken)) {
    name = name.stem().native() + '_' + name.extension().native();
  }
  return name;
}

void add_caller(StagedSources& staged, const Caller& caller, const Definition& function) {
  staged.is_function = true;
  staged.files.push_back({staged.main_file.parent_path() / fmt::format("jugbase_{}", caller.file),
                          std::string(embedded(caller.file))});
  const std::string call = caller.adapt(staged.files, function);
  std::string& text = staged.files.back().text;
  text = replaced(text, "JUGBASE_CALL", call);
  if (!caller.loads_solution) return;
  // The solution's file has another name if a helper is called "solution".
  text = replaced(text, "\"solution.", '"' + staged.main_file.stem().native() + '.');
  staged.main_file = staged.files.back().name;
}

}  // namespace

std::optional<Definition> function_to_call(std::string_view text, const Language& language,
                                           const Function& function) {
  if (function.name.empty() || !language.has_caller()) return std::nullopt;
  const std::string code = code_of(text, language.syntax);
  const Caller& caller = language.caller;
  if (caller.is_whole_program != nullptr && caller.is_whole_program(code)) return std::nullopt;
  if (std::optional<Definition> found = find_function(code, function.name)) return found;
  // The source may be too broken to outline. Its compiler will then say what is wrong with it.
  const std::string name(function.name);
  if (words_in(code).contains(name)) return Definition{name, {{"class", "Solution"}}};
  const bool could_be_a_program =
      has_match(code, language.entry_point) || has_match(code, "stdin|input|readFile");
  if (has_match(code, R"(\b(class|impl)\s+Solution\b)") && !could_be_a_program) {
    throw Error("it must define " + name);
  }
  return std::nullopt;
}

StagedSources stage(Sources sources, const Language& language, const Function& function) {
  StagedSources staged{std::move(sources)};
  SourceFile& solution = staged.files.front();
  if (solution.text.starts_with("\xFF\xFE") || solution.text.starts_with("\xFE\xFF")) {
    throw CompileError{"error: the file is UTF-16, which compilers do not read; save it as UTF-8"};
  }
  for (const SourceFile& helper : std::span(staged.files).subspan(1)) {
    staged.names.helpers.push_back(helper.name.filename());
  }
  staged.names.own = solution.name.filename();
  staged.names.copy = safe_name(solution, staged.names.helpers, language);
  solution.name.replace_filename(staged.names.copy);
  staged.main_file = solution.name;
  if (const auto definition = function_to_call(solution.text, language, function)) {
    add_caller(staged, language.caller, *definition);
  }
  return staged;
}

}  // namespace jugbase
