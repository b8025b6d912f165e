#include "tester/languages/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "jugbase/error.hpp"
#include "puzzle/layout.hpp"
#include "support/files.hpp"
#include "support/strings.hpp"
#include "tester/languages/catalog.hpp"
#include "tester/sandbox/machine.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

// These are generous because compilers keep no cache, which one submission could poison for the
// next. Go therefore compiles its whole library each time.
constexpr Limits kCompileLimits{60, std::uint64_t{2} << 30, 64 << 20};

Allowance allowance_for(const Language& language, const Judge& judge) {
  const auto stated = std::ranges::find(judge.other_languages, language.name, &Allowance::language);
  if (stated != judge.other_languages.end()) return *stated;
  const Allowance usual = judge.allowance;
  return language.slow ? guessed(3 * usual.seconds, usual.megabytes + 256) : usual;
}

/// Splits `command`, puts the real tool in place of its first word, and lets `build` use that tool.
Words with_tool(std::string_view command, Build& build, const std::string& fallback = "") {
  Words words = split_command(command);
  // ccache is of no use, since its cache would be thrown away.
  if (!words.empty() && fs::path(words[0]).filename() == "ccache") words.erase(words.begin());
  if (words.empty()) throw Error("its command is empty");
  if (words[0].starts_with('{')) return words;
  const bool needs_fallback = !fallback.empty() && !on_path(words[0]) && on_path(fallback);
  const Tool tool = find_tool(needs_fallback ? fallback : words[0]);
  words[0] = tool.file;
  std::ranges::copy(tool.readable, std::back_inserter(build.access.readable));
  build.launch.environment =
      Words{fmt::format("PATH={}:/usr/local/bin:/usr/bin:/bin", tool.file.parent_path().native())} +
      tool.environment;
  return words;
}

/// A confined compiler is not allowed to change a file's mode, so this does it afterwards.
void make_executable(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (is_regular_file(entry.symlink_status())) fs::permissions(entry, fs::perms::owner_all);
  }
}

}  // namespace

Compiler::Compiler(Sources sources, const Language& language, const Judge& judge, fs::path scratch,
                   bool confined, StopCheck stop)
    : staged_(stage(std::move(sources), language, judge.function)),
      language_(language),
      allowance_(allowance_for(language, judge)),
      scratch_(std::move(scratch)),
      confined_(confined),
      stop_(std::move(stop)) {}

Build Compiler::plain() {
  Words library;
  if (staged_.is_function && !language_.caller.whole_library.empty()) {
    try {
      return build("plain", {});
    } catch (const CompileError&) {
      library = split_command(language_.caller.whole_library);
    }
  }
  std::vector<Dialect> dialects{Dialect{}};  // The first try adds no options.
  std::ranges::copy(language_.dialects, std::back_inserter(dialects));
  std::optional<CompileError> first_error;
  for (const Dialect& dialect : dialects) {
    try {
      dialect_ = library + split_command(dialect.options);
      Build plain = build("plain", {});
      plain.note = dialect.note;
      return plain;
    } catch (const CompileError& error) {
      if (!first_error) first_error = error;
    }
  }
  throw CompileError(first_error.value());
}

/// Writes the sources to the folder `name`, and compiles them there with the extra `options`.
Build Compiler::build(const std::string& name, const Words& options) const {
  const fs::path folder = scratch_ / name;
  Build build{.access = {folder, {folder}, confined_},
              .limits = {allowance_.seconds, as_size(allowance_.megabytes) << 20,
                         as_size(allowance_.stack_megabytes) << 20},
              .limits_are_guessed = allowance_.is_guess,
              .names = staged_.names,
              .is_function = staged_.is_function};
  build.names.folder = folder;
  for (const SourceFile& source : staged_.files) {
    create_folders((folder / source.name).parent_path());
    write_file(folder / source.name, source.text);
  }
  if (!language_.compile.empty()) {
    Words words = compile_command(build) + options + dialect_;
    // The warnings of the sanitized build can explain a fault, so they are not silenced.
    if (name == "sanitized") std::erase(words, "-w");
    build.warnings = run_tool(words, build);
  }
  make_executable(folder);
  build.launch.command = filled_in(with_tool(language_.run, build), folder, build);
  // It works on a copy, so that the tool's environment does not become the program's.
  const auto run_extra_tool = [&](std::string_view command) {
    Build copy = build;
    run_tool(with_tool(command, copy), copy);
  };
  language_.finish(build, {&staged_.files, folder / staged_.main_file, folder / kProgram,
                           staged_.is_function, run_extra_tool});
  return build;
}

/// A compiler runs in the build's folder, so its messages have short paths.
Words Compiler::compile_command(Build& build) const {
  Words words = with_tool(language_.compile, build, std::string(language_.fallback_compiler));
  const auto source = std::ranges::find(words, "{source}");
  if (source != words.end() && language_.helper_arguments != nullptr) {
    Sources files = staged_.files;
    // A caller that is the {source} must not be named again as a helper.
    if (staged_.main_file != files[0].name) files.pop_back();
    const Words arguments = language_.helper_arguments(files);
    words.insert(source + 1, arguments.begin(), arguments.end());
  }
  return filled_in(std::move(words), ".", build);
}

/// Replaces the placeholders in `words`. `folder` is the build's, as the command will see it.
Words Compiler::filled_in(Words words, const fs::path& folder, const Build& build) const {
  // The JVM takes at most a gigabyte, and a virtual machine needs some of the stack for itself.
  const int stack_kilobytes = std::min(allowance_.stack_megabytes, 1024) * 1000;
  for (std::string& word : words) {
    word = replaced(word, "{stack}", std::to_string(stack_kilobytes));
    word = replaced(word, "{program}", (build.access.writable / kProgram).native());
    word = replaced(word, "{source}", (folder / staged_.main_file).native());
    word = replaced(word, "{solution}", (folder / staged_.files[0].name).native());
  }
  return words;
}

/// Runs a compiler or a like tool in the build's sandbox, and returns all that it prints.
std::string Compiler::run_tool(const Words& words, const Build& build) const {
  Sandbox sandbox(build.access);
  const Ending ending = sandbox.run({words, build.launch.environment}, "", kCompileLimits, stop_);
  std::string output = sandbox.output() + sandbox.errors();
  if (ending.clean()) return output;
  const bool exited = ending.kind == Ending::Kind::exited;
  require_healthy_machine(sandbox.folder(), output, exited ? 0 : 256 << 20);
  throw CompileError{exited ? output : "error: the compiler crashed or passed its limits",
                     build.names, exited};
}

}  // namespace jugbase
