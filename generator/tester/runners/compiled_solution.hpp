#pragma once

#include <future>
#include <map>
#include <memory>
#include <optional>

#include "tester/languages/compiler.hpp"
#include "tester/runners/process_runner.hpp"
#include "tester/sandbox/scratch_folder.hpp"

namespace jugbase {

/// A real solution, compiled in a scratch folder that it owns. Its runners must not outlive it. The
/// checked builds compile in the background, so that the plain build can be tested meanwhile.
class CompiledSolution : public Subject {
 public:
  /// Returns once the plain build is ready. Throws as Compiler does. `options` must outlive it.
  /// The checked builds are compiled only if `wants_checked_builds`.
  CompiledSolution(const Sources& sources, const Language& language, const Task& task,
                   const BuildOptions& options, bool wants_checked_builds, StopCheck stop);

  [[nodiscard]] Traits traits() const override;
  std::optional<Unavailable> prepare(BuildKind kind) override;
  std::unique_ptr<Runner> new_runner(const Setup& setup, std::size_t thread) override;

  [[nodiscard]] const Compiler& compiler() const { return compiler_; }
  [[nodiscard]] const FastPath& fast_path() const { return fast_paths_.at(BuildKind::plain); }

  /// Returns null for a checked build that prepare() has not made ready.
  [[nodiscard]] const Build* build(BuildKind kind) const;

 private:
  void start_checked_builds();
  void add(const Build& build);

  Task task_;
  const BuildOptions* options_;
  ScratchFolder scratch_;
  Compiler compiler_;
  std::map<BuildKind, std::shared_future<Build>> compiling_;
  std::map<BuildKind, Build> builds_;
  std::map<BuildKind, FastPath> fast_paths_;
};

}  // namespace jugbase
