#include "tester/languages/compiler.hpp"

#include <fmt/format.h>

#include "jugbase/error.hpp"
#include "puzzle/layout.hpp"
#include "support/quote.hpp"
#include "tester/languages/catalog.hpp"
#include "tester/languages/embedded.hpp"
#include "tester/languages/pattern.hpp"
#include "tester/sandbox/machine.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

// Go compiles its library anew each time, since a cache that submissions share could be poisoned.
constexpr Limits kCompileLimits{60, std::uint64_t{2} << 30, 64 << 20};

constexpr std::string_view kProgram = "jugbase_program";

// Left out is what gcc defines, or the next standard allows, and judges' compilers all accept; and
// vptr, which makes a pipe for each check.
constexpr std::string_view kChecks =
    "-O1 -g1 -fsanitize=address,undefined "
    "-fno-sanitize=shift-base,nonnull-attribute,vla-bound,vptr "
    "-fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -DJUGBASE_CHECKED -Wmain";
constexpr std::string_view kSanitizerSettings =
    "UBSAN_OPTIONS=print_stacktrace=1 ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:"
    "malloc_context_size=0:quarantine_size_mb=16:max_malloc_fill_size=16777216:"
    "detect_stack_use_after_return=0:clear_shadow_mmap_threshold=1000000000:verify_asan_link_order="
    "0";

constexpr std::string_view kMemcheck =
    "valgrind -q --vgdb=no --leak-check=no --read-inline-info=no "
    "--num-callers=50 --trace-children=yes";

constexpr std::string_view kAsksToOptimise =
    R"(^\s*#\s*pragma\s+GCC\s+optimize\b[^\\]*$|__attribute__\s*\(\(\s*optimize\s*\([^()]*\)\s*\)\))";

/// The frames of a checked build are larger than the plain one's.
constexpr std::uint64_t kCheckedStackBytes = 512 << 20;

Allowance allowance_for(const Language& language, const Judge& judge) {
  const auto stated = std::ranges::find(judge.other_languages, language.name, &Allowance::language);
  if (stated != judge.other_languages.end()) return *stated;
  const Allowance usual = judge.allowance;
  return language.slow ? guessed(3 * usual.seconds, usual.megabytes + 256) : usual;
}

/// The judge's function, if `code` is to be called and not run as a whole program.
std::optional<Definition> function_in(std::string_view code, const Language& language,
                                      std::string_view name) {
  if (name.empty() || language.name.empty()) return std::nullopt;
  const Caller& caller = language.caller;
  if (caller.is_whole_program != nullptr && caller.is_whole_program(code)) return std::nullopt;
  if (caller.file.empty()) return std::nullopt;
  if (std::optional<Definition> found = find_function(code, name)) return found;
  // Its compiler will say what is wrong with a source that is too broken to outline.
  if (words_in(code).contains(std::string(name))) {
    return Definition{std::string(name), {{"class", "Solution"}}};
  }
  if (has_match(code, R"(\b(class|impl)\s+Solution\b)") && !has_match(code, language.entry_point) &&
      !has_match(code, "stdin|input|readFile")) {
    throw Error(fmt::format("it must define {}", name));
  }
  return std::nullopt;
}

/// Puts the real tool in place of the first word of a command, and lets `build` use it.
Words with_tool(std::string_view command, std::string_view stand_in, Build& build) {
  Words words = split_command(command);
  // Its cache would be thrown away.
  if (!words.empty() && fs::path(words[0]).filename() == "ccache") words.erase(words.begin());
  if (words.empty()) throw Error("its command is empty");
  if (words[0].starts_with('{')) return words;
  const bool needs_stand_in =
      !stand_in.empty() && !on_path(words[0]) && on_path(std::string(stand_in));
  const Tool tool = find_tool(needs_stand_in ? std::string(stand_in) : words[0]);
  words[0] = tool.file;
  std::ranges::copy(tool.own, std::back_inserter(build.access.readable));
  build.launch.environment =
      Words{fmt::format("PATH={}:/usr/local/bin:/usr/bin:/bin", tool.file.parent_path().native())} +
      tool.environment;
  return words;
}

// A confined compiler may not change modes.
void make_executable(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (is_regular_file(entry.symlink_status())) fs::permissions(entry, fs::perms::owner_all);
  }
}

}  // namespace

Compiler::Compiler(Sources sources, const Language& language, const Judge& judge, fs::path scratch,
                   bool confined, StopCheck stop)
    : sources_(std::move(sources)),
      language_(language),
      allowance_(allowance_for(language, judge)),
      scratch_(std::move(scratch)),
      confined_(confined),
      stop_(std::move(stop)) {
  const std::string& text = sources_[0].text;
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw CompileError{"error: the file is UTF-16, which compilers do not read; save it as UTF-8"};
  }
  const std::string code = language.name.empty() ? "" : code_of(text, language.syntax);
  name_copy(code);
  if (const auto function = function_in(code, language, judge.function.name)) add_caller(*function);
}

/// The tools see the solution's own file under a name that none of them can trip over.
void Compiler::name_copy(std::string_view code) {
  fs::path& copy = sources_[0].name;
  names_.own = copy.filename();
  for (const SourceFile& helper : std::span(sources_).subspan(1)) {
    names_.helpers.push_back(helper.name.filename());
  }
  fs::path name = "solution";
  name += language_.name.empty() ? copy.extension().native() : language_.extension();
  if (language_.file_name != nullptr) name = language_.file_name(code);
  const auto is_taken = [&](const fs::path& helper) { return helper.stem() == name.stem(); };
  while (std::ranges::any_of(names_.helpers, is_taken)) {
    name = name.stem().native() + '_' + name.extension().native();
  }
  start_ = copy.replace_filename(name);
  names_.copy = name;
}

void Compiler::add_caller(const Definition& function) {
  const Caller& caller = language_.caller;
  is_function_ = true;
  sources_.push_back({start_.parent_path() / fmt::format("jugbase_{}", caller.file),
                      std::string(embedded(caller.file))});
  const std::string call = caller.adapt(sources_, function);
  std::string& text = sources_.back().text;
  text = replaced(text, "JUGBASE_CALL", call);
  if (!caller.is_start) return;
  text = replaced(text, "\"solution.", '"' + start_.stem().native() + '.');
  start_ = sources_.back().name;
}

Build Compiler::plain() {
  Words library;
  if (is_function_ && !language_.caller.whole_library.empty()) {
    try {
      return build("plain", {});
    } catch (const CompileError&) {
      library = split_command(language_.caller.whole_library);
    }
  }
  std::vector<Dialect> dialects(1);
  std::ranges::copy(language_.dialects, std::back_inserter(dialects));
  std::optional<CompileError> first;
  for (const Dialect& dialect : dialects) {
    try {
      dialect_ = library + split_command(dialect.options);
      Build plain = build("plain", {});
      plain.note = dialect.note;
      return plain;
    } catch (const CompileError& error) {
      if (!first) first = error;
    }
  }
  throw CompileError(first.value());
}

// Only gcc checks an array at the end of a struct, and older compilers cannot fill unset locals. A
// few right programs link only when they are optimised.
Build Compiler::sanitized() const {
  Build build = first_that_compiles("sanitized", split_command(kChecks),
                                    {"-fsanitize=bounds-strict -ftrivial-auto-var-init=pattern",
                                     "-ftrivial-auto-var-init=pattern", "", "-O2"});
  // A command of the user's may be a script that passes on no options.
  if (read_file(build.access.writable / kProgram).find("__asan_init") == std::string::npos) {
    throw CompileError{"error: the compiler ignores -fsanitize"};
  }
  build.kind = BuildKind::sanitized;
  // Lifted, but still there to end a program that hangs or grows without bound.
  build.limits = {10 * build.limits.cpu_seconds, std::uint64_t{2} << 30, kCheckedStackBytes};
  const Words settings = split_command(kSanitizerSettings);
  build.launch.environment = build.launch.environment + settings;
  if (build.driver) build.driver->environment = build.driver->environment + settings;
  return build;
}

// Valgrind 3.19 cannot read the DWARF 5 of clang. C's `inline` needs the old meaning to link.
Build Compiler::under_memcheck() const {
  Build valgrind;
  Words memcheck = with_tool(kMemcheck, "", valgrind);
  // An unset value that a function returns is used by its caller, so only its origin has a line.
  if (is_function_) memcheck.emplace_back("--track-origins=yes");
  Compiler unoptimised = *this;
  for (SourceFile& source : unoptimised.sources_) {
    for (const Match& wish : matches(source.text, kAsksToOptimise)) {
      blank(source.text, wish.at, wish.size);
    }
  }
  Build build = unoptimised.first_that_compiles(
      "memcheck", split_command("-O0 -gdwarf-4 -g1 -DJUGBASE_CHECKED"),
      {"", "-fgnu89-inline", "-O1"});
  build.kind = BuildKind::memcheck;
  // Valgrind takes a frame above its maximum for a change of stacks, and then reports false faults.
  const std::uint64_t stack = std::max(build.limits.stack_bytes, kCheckedStackBytes);
  build.launch.command =
      memcheck +
      Words{fmt::format("--main-stacksize={}", stack), fmt::format("--max-stackframe={}", stack)} +
      build.launch.command;
  std::ranges::copy(valgrind.access.readable, std::back_inserter(build.access.readable));
  build.limits = {100 * build.limits.cpu_seconds, std::uint64_t{4} << 30, build.limits.stack_bytes};
  build.driver.reset();
  return build;
}

/// Tries `options` with each of `extras` in turn.
Build Compiler::first_that_compiles(const std::string& name, const Words& options,
                                    std::initializer_list<std::string_view> extras) const {
  std::optional<CompileError> last;
  for (const std::string_view extra : extras) {
    try {
      return build(name, options + split_command(extra));
    } catch (const CompileError& error) {
      last = error;
    }
  }
  throw CompileError(last.value());
}

std::optional<Build> Compiler::without_freopen() const {
  if (!language_.sanitizable || sources_[0].text.find("freopen") == std::string::npos) {
    return std::nullopt;
  }
  create_folders(scratch_ / "stubbed");
  write_file(scratch_ / "stubbed/stub.c",
             "void* stub(void* path, void* mode, void* file) __asm__(\"freopen\");\n"
             "void* stub(void* path, void* mode, void* file) { return file; }\n");
  try {
    return build("stubbed", {"stub.c"});
  } catch (const CompileError&) {
    return std::nullopt;
  }
}

Build Compiler::build(const std::string& name, const Words& options) const {
  const fs::path folder = scratch_ / name;
  Build build{.access = {folder, {folder}, confined_},
              .limits = {allowance_.seconds, as_size(allowance_.megabytes) << 20,
                         as_size(allowance_.stack_megabytes) << 20},
              .limits_are_guessed = allowance_.is_guess,
              .names = names_,
              .is_function = is_function_};
  build.names.folder = folder;
  for (const SourceFile& source : sources_) {
    create_folders((folder / source.name).parent_path());
    write_file(folder / source.name, source.text);
  }
  if (!language_.compile.empty()) {
    Words words = compile_command(build) + options + dialect_;
    if (name == "sanitized") std::erase(words, "-w");
    build.warnings = run_tool(words, build);
  }
  make_executable(folder);
  build.launch.command = filled_in(with_tool(language_.run, "", build), folder, build);
  language_.finish(build, {&sources_, folder / start_, folder / kProgram, is_function_,
                           [&](std::string_view command) {
                             Build own = build;
                             run_tool(with_tool(command, "", own), own);
                           }});
  return build;
}

/// A compiler runs in the build's folder, so its messages have short paths.
Words Compiler::compile_command(Build& build) const {
  Words words = with_tool(language_.compile, language_.stand_in, build);
  if (const auto source = std::ranges::find(words, "{source}");
      source != words.end() && language_.helper_arguments != nullptr) {
    Sources others = sources_;
    if (start_ != others[0].name) others.pop_back();
    const Words arguments = language_.helper_arguments(others);
    words.insert(source + 1, arguments.begin(), arguments.end());
  }
  return filled_in(std::move(words), ".", build);
}

/// `folder` is the build's, as the command will see it.
Words Compiler::filled_in(Words words, const fs::path& folder, const Build& build) const {
  // The JVM takes at most a gigabyte, and a virtual machine needs some of the stack for itself.
  const int stack_kilobytes = std::min(allowance_.stack_megabytes, 1024) * 1000;
  for (std::string& word : words) {
    word = replaced(word, "{stack}", std::to_string(stack_kilobytes));
    word = replaced(word, "{program}", (build.access.writable / kProgram).native());
    word = replaced(word, "{source}", (folder / start_).native());
    word = replaced(word, "{solution}", (folder / sources_[0].name).native());
  }
  return words;
}

/// Returns what it says.
std::string Compiler::run_tool(const Words& words, const Build& build) const {
  Sandbox sandbox(build.access);
  const Ending ending = sandbox.run({words, build.launch.environment}, "", kCompileLimits, stop_);
  std::string said = sandbox.output() + sandbox.errors();
  if (ending.clean()) return said;
  const bool exited = ending.kind == Ending::Kind::exited;
  require_healthy_machine(sandbox.folder(), said, exited ? 0 : 256 << 20);
  throw CompileError{exited ? said : "error: the compiler crashed or passed its limits",
                     build.names, exited};
}

}  // namespace jugbase
