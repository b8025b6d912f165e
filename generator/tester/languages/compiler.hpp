#pragma once

#include "puzzle/judge.hpp"
#include "tester/languages/build.hpp"
#include "tester/languages/language.hpp"
#include "tester/languages/solution.hpp"

namespace jugbase {

struct CompileError {
  std::string diagnostics;
  std::string source_name;
};

/// Compiles one solution as its judge would, each build in a folder of its own under `scratch`.
/// Its methods throw a CompileError, or an Error if the fault is not the solution's.
class Compiler {
 public:
  Compiler(const Solution& solution, const Commands& commands, const Judge& judge,
           std::filesystem::path scratch, bool confined, StopCheck stop);

  [[nodiscard]] const Language& language() const { return language_; }

  /// Also finds the dialect that later builds are in. Its build has a note if that is unusual.
  Build plain();

  /// Whether plain() needed other options than those that builds have before it.
  [[nodiscard]] bool changed_options() const { return !dialect_.empty() || whole_library_; }

  /// With the sanitizers and the library's assertions, and with unset memory filled with garbage.
  [[nodiscard]] Build sanitized() const;

  /// Unoptimised, so that no use of unset memory is lost, and started by Valgrind's memcheck.
  [[nodiscard]] Build under_memcheck() const;

  /// With calls of freopen that do nothing, if it makes any.
  [[nodiscard]] std::optional<Build> without_freopen() const;

 private:
  [[nodiscard]] Build build(const std::string& name, const Words& options) const;
  [[nodiscard]] Build first_that_compiles(const std::string& name, const Words& options,
                                          std::initializer_list<std::string_view> extras) const;
  Words command(std::string_view pattern, Build& build) const;
  std::string run_tool(const Words& words, const Build& build) const;  // NOLINT(*-nodiscard)
  void require_callable(std::string_view function) const;
  void add_sources(const Build& build) const;
  void add_java_runtime(Build& build) const;
  void add_driver(Build& build) const;

  std::string source_;
  Language language_;
  bool is_function_;
  Allowance allowance_;
  std::filesystem::path scratch_;
  bool confined_;
  StopCheck stop_;
  std::string source_name_;
  Words dialect_;
  bool whole_library_ = false;  ///< A C++ function is given every standard header.
};

}  // namespace jugbase
