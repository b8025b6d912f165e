#pragma once

#include "puzzle/judge.hpp"
#include "tester/languages/language.hpp"

namespace jugbase {

/// Compiles one solution as its judge would, each build in a folder of its own under `scratch`.
/// Its methods throw a CompileError, or an Error if the fault is not the solution's.
class Compiler {
 public:
  Compiler(Sources sources, const Language& language, const Judge& judge,
           std::filesystem::path scratch, bool confined, StopCheck stop);

  [[nodiscard]] const Language& language() const { return language_; }

  /// Also finds the dialect that later builds are in. Its build has a note if that is unusual.
  Build plain();

  /// Whether plain() needed other options than those that builds have before it.
  [[nodiscard]] bool changed_options() const { return !dialect_.empty(); }

  /// With the sanitizers and the library's assertions, and with unset memory filled with garbage.
  [[nodiscard]] Build sanitized() const;

  /// Unoptimised, so that no use of unset memory is lost, and started by Valgrind's memcheck.
  [[nodiscard]] Build under_memcheck() const;

  /// With calls of freopen that do nothing, if it makes any.
  [[nodiscard]] std::optional<Build> without_freopen() const;

 private:
  void name_copy(std::string_view code);
  void add_caller(const Definition& function);
  [[nodiscard]] Build build(const std::string& name, const Words& options) const;
  [[nodiscard]] Build first_that_compiles(const std::string& name, const Words& options,
                                          std::initializer_list<std::string_view> extras) const;
  [[nodiscard]] Words compile_command(Build& build) const;
  [[nodiscard]] Words filled_in(Words words, const std::filesystem::path& folder,
                                const Build& build) const;
  std::string run_tool(const Words& words, const Build& build) const;  // NOLINT(*-nodiscard)

  Sources sources_;
  Language language_;
  Allowance allowance_;
  std::filesystem::path scratch_;
  bool confined_;
  StopCheck stop_;
  SourceNames names_;
  std::filesystem::path start_;  ///< The {source}.
  bool is_function_ = false;
  Words dialect_;
};

}  // namespace jugbase
