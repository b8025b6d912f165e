#include "tester/runners/compiled_solution.hpp"

#include "jugbase/error.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"
#include "tester/runners/diagnosis.hpp"

namespace jugbase {

CompiledSolution::CompiledSolution(const Sources& sources, const Language& language,
                                   const Task& task, const BuildOptions& options,
                                   bool wants_checked_builds, StopCheck stop)
    : task_(task),
      options_(&options),
      compiler_(sources, language, task.judge, scratch_.path(), options.confined, std::move(stop)) {
  const bool checks = wants_checked_builds && compiler_.language().sanitizable;
  if (checks) start_checked_builds();
  add(compiler_.plain());
  // If the plain build needed other options than the usual ones, so do the checked builds.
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
  // If the user's own command cannot add the sanitizers, it may be linking statically. That would
  // mislead memcheck, so memcheck is left out too.
  if (kind == BuildKind::memcheck && options_->commands.compile) {
    std::optional<Unavailable> sanitized = prepare(BuildKind::sanitized);
    if (sanitized && !sanitized->still_owed) return sanitized;
  }
  add(compiling_[kind].get());
  return std::nullopt;
} catch (const CompileError& error) {
  const std::string lines = informative_lines(error.diagnostics, error.names);
  const bool own_command_refuses = options_->commands.compile && error.is_refusal;
  return Unavailable{.reason = "that build does not compile: " + std::string(first_line(lines)),
                     .still_owed = !own_command_refuses};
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
