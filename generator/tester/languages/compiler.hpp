#pragma once

#include "puzzle/judge.hpp"
#include "tester/languages/language.hpp"
#include "tester/languages/staging.hpp"

namespace jugbase {

/// Compiles one solution as its judge would. Each build has a folder of its own under `scratch`,
/// which the caller owns. Threads may make different builds at once, each with its own copy of the
/// Compiler. Its methods throw a CompileError, or an Error if the fault is not the solution's.
class Compiler {
 public:
  Compiler(Sources sources, const Language& language, const Judge& judge,
           std::filesystem::path scratch, bool confined, StopCheck stop);

  [[nodiscard]] const Language& language() const { return language_; }

  /// The judge's build. If the source compiles only in one of the language's dialects, later builds
  /// use that dialect too.
  Build plain();

  /// Whether plain() needed extra options, which any build made before it lacks.
  [[nodiscard]] bool changed_options() const { return !dialect_.empty(); }

  // These three are for a sanitizable language, and are defined in checked_builds.cpp.

  /// With the sanitizers and the library's assertions, and with unset memory filled with garbage.
  [[nodiscard]] Build sanitized() const;

  /// Unoptimised, so that no use of unset memory is lost, and started by Valgrind's memcheck.
  [[nodiscard]] Build under_memcheck() const;

  /// With a freopen that does nothing. There is none if the solution never calls freopen.
  [[nodiscard]] std::optional<Build> without_freopen() const;

 private:
  static constexpr std::string_view kProgram = "jugbase_program";

  [[nodiscard]] Build build(const std::string& name, const Words& options) const;
  [[nodiscard]] Build first_that_compiles(const std::string& name, const Words& options,
                                          std::initializer_list<std::string_view> extras) const;
  [[nodiscard]] Words compile_command(Build& build) const;
  [[nodiscard]] Words filled_in(Words words, const std::filesystem::path& folder,
                                const Build& build) const;
  std::string run_tool(const Words& words, const Build& build) const;  // NOLINT(*-nodiscard)

  StagedSources staged_;
  Language language_;
  Allowance allowance_;
  std::filesystem::path scratch_;
  bool confined_;
  StopCheck stop_;
  Words dialect_;
};

}  // namespace jugbase
