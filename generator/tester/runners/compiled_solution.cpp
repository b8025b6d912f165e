#include "tester/runners/compiled_solution.hpp"

#include "jugbase/error.hpp"
#include "support/quote.hpp"
#include "tester/runners/diagnosis.hpp"

namespace jugbase {

CompiledSolution::CompiledSolution(const Sources& sources, const Language& language,
                                   const Task& task, const BuildOptions& options, bool checks,
                                   StopCheck stop)
    : task_(task),
      options_(&options),
      compiler_(sources, language, task.judge, scratch_.path(), options.confined, std::move(stop)) {
  checks = checks && compiler_.language().sanitizable;
  if (checks) start_checked_builds();
  add(compiler_.plain());
  if (checks && compiler_.changed_options()) start_checked_builds();
}

// Each thread has its own copy of the compiler. Dropping a future waits for its thread.
void CompiledSolution::start_checked_builds() {
  compiling_.clear();
  compiling_[BuildKind::sanitized] =
      std::async(std::launch::async, &Compiler::sanitized, compiler_);
  compiling_[BuildKind::memcheck] =
      std::async(std::launch::async, &Compiler::under_memcheck, compiler_);
}

void CompiledSolution::add(const Build& build) {
  fast_paths_.try_emplace(build.kind, build.driver && options_->uses_driver);
  builds_.try_emplace(build.kind, build);
}

Traits CompiledSolution::traits() const {
  const Build& plain = builds_.at(BuildKind::plain);
  return {.is_function = plain.is_function,
          .has_driver = plain.driver && options_->uses_driver,
          .has_checked_builds = compiler_.language().sanitizable,
          .starts_slowly = compiler_.language().slow,
          .takes_hash_seed = plain.takes_hash_seed};
}

std::optional<Unavailable> CompiledSolution::prepare(BuildKind kind) try {
  if (!compiling_.contains(kind)) return Unavailable{"it was not compiled"};
  // A command that cannot add the sanitizers may link statically, which misleads memcheck too.
  if (kind == BuildKind::memcheck && options_->commands.compile) {
    std::optional<Unavailable> sanitized = prepare(BuildKind::sanitized);
    if (sanitized && !sanitized->still_owed) return sanitized;
  }
  add(compiling_[kind].get());
  return std::nullopt;
} catch (const CompileError& error) {
  const std::string lines = telling_lines(error.diagnostics, error.names);
  return Unavailable{"that build does not compile: " + lines.substr(0, lines.find('\n')),
                     !options_->commands.compile || !error.is_refusal};
} catch (const Error& error) {
  return Unavailable{printable(error.what())};
} catch (const Stopped&) {
  return Unavailable{"interrupted"};
}

std::unique_ptr<Runner> CompiledSolution::new_runner(const Setup& setup, std::size_t thread) {
  return std::make_unique<ProcessRunner>(task_, builds_.at(setup.build), setup.hash_seed,
                                         fast_paths_.at(setup.build), thread);
}

const Build* CompiledSolution::build(BuildKind kind) const {
  const auto found = builds_.find(kind);
  return found != builds_.end() ? &found->second : nullptr;
}

}  // namespace jugbase
