#pragma once

#include "puzzle/judge.hpp"
#include "tester/languages/language.hpp"

namespace jugbase {

/// A solution's files as its compiler will see them.
struct StagedSources {
  Sources files;                      ///< The solution is the first. Its caller, if any, is last.
  std::filesystem::path main_file{};  ///< The {source} of the language's commands.
  SourceNames names{};
  bool is_function = false;
};

/// The definition of the judge's `function` in `text`, or nothing if `text` is to run as a whole
/// program. Throws an Error if it is plainly meant to be a function, but lacks that one.
std::optional<Definition> function_to_call(std::string_view text, const Language& language,
                                           const Function& function);

/// Gives the solution's file a safe name, and adds the language's caller if it is a function.
/// Throws as function_to_call() does, or a CompileError if no compiler could read the file.
StagedSources stage(Sources sources, const Language& language, const Function& function);

}  // namespace jugbase
