#include "tester/languages/compiler.hpp"

#include <fmt/core.h>

#include "jugbase/error.hpp"
#include "puzzle/layout.hpp"
#include "support/numbers.hpp"
#include "support/quote.hpp"
#include "tester/languages/embedded.hpp"
#include "tester/languages/java.hpp"
#include "tester/languages/toolchain.hpp"
#include "tester/sandbox/machine.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

constexpr Limits kCompileLimits{30, std::uint64_t{2} << 30, 64 << 20};

// Left out is what gcc defines, or the next standard allows, and judges' compilers all accept; and
// vptr, which makes a pipe for each check.
constexpr std::string_view kChecks =
    "-O1 -g1 -fsanitize=address,undefined "
    "-fno-sanitize=shift-base,nonnull-attribute,vla-bound,vptr "
    "-fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -Wmain";
constexpr std::string_view kSanitizerSettings =
    "UBSAN_OPTIONS=print_stacktrace=1 ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:"
    "malloc_context_size=0:quarantine_size_mb=16:max_malloc_fill_size=16777216:"
    "detect_stack_use_after_return=0:clear_shadow_mmap_threshold=1000000000:verify_asan_link_order="
    "0";

constexpr std::string_view kMemcheck =
    "valgrind -q --vgdb=no --leak-check=no --read-inline-info=no "
    "--num-callers=50 --trace-children=yes";

/// The frames of a checked build are larger than the plain one's.
constexpr std::uint64_t kCheckedStackBytes = 512 << 20;

Allowance allowance_for(const Language& language, const Judge& judge) {
  const auto stated = std::ranges::find(judge.other_languages, language.name, &Allowance::language);
  if (stated != judge.other_languages.end()) return *stated;
  const Allowance usual = judge.allowance;
  return language.slow ? Allowance{3 * usual.seconds, usual.megabytes + 256} : usual;
}

// A confined compiler may not change modes.
void make_executable(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (is_regular_file(entry.symlink_status())) fs::permissions(entry, fs::perms::owner_all);
  }
}

}  // namespace

Compiler::Compiler(const Solution& solution, const Commands& commands, const Judge& judge,
                   fs::path scratch, bool confined, StopCheck stop)
    : source_(without_byte_order_mark(read_solution(solution))),
      language_(language_of(solution, source_, commands)),
      is_function_(!judge.function.empty() && !language_.name.empty() &&
                   source_.find(judge.function) != std::string::npos),
      allowance_(allowance_for(language_, judge)),
      scratch_(std::move(scratch)),
      confined_(confined),
      stop_(std::move(stop)),
      source_name_(language_.name == "Java"
                       ? is_function_ ? "Solution.java" : "Main.java"
                       : fmt::format("solution{}", language_.name.empty()
                                                       ? solution.extension().native()
                                                       : language_.extension())) {
  if (!judge.function.empty() && !language_.name.empty()) require_callable(judge.function);
}

void Compiler::require_callable(std::string_view function) const {
  const bool is_meant =
      replaced(lower_case(source_), "_", "").find(lower_case(function)) != std::string::npos;
  if (is_meant && (!is_function_ || language_.caller.text == nullptr)) {
    throw Error(
        fmt::format("it must define {}, in C, C++, Python 3, Java or JavaScript", function));
  }
  if (is_function_ && source_.find("UT_hash_handle") != std::string::npos &&
      !fs::exists("/usr/include/uthash.h")) {
    throw Error(
        "it uses uthash, which the site provides and this machine lacks: install uthash-dev");
  }
}

Build Compiler::plain() {
  // The whole library takes twice as long to compile as the headers that most functions use.
  if (is_function_ && language_.name == "C++") {
    try {
      return build("plain", {});
    } catch (const CompileError&) {
      whole_library_ = true;
    }
  }
  if (source_.starts_with("\xFF\xFE") || source_.starts_with("\xFE\xFF")) {
    throw CompileError{"error: the file is UTF-16, which compilers do not read; save it as UTF-8",
                       source_name_};
  }
  std::vector<Dialect> dialects(1);
  std::ranges::copy(language_.dialects, std::back_inserter(dialects));
  std::optional<CompileError> first;
  for (auto dialect = dialects.begin(); dialect != dialects.end();) {
    try {
      dialect_ = split_command(dialect->options);
      Build plain = build("plain", {});
      plain.note = dialect->note;
      return plain;
    } catch (const CompileError& error) {
      const auto name =
          source_name_ == "Main.java" ? wanted_file_name(error.diagnostics) : std::nullopt;
      if (name && name != source_name_) {
        source_name_ = *name;
        continue;
      }
      if (!first) first = error;
      ++dialect;
    }
  }
  throw CompileError(first.value());
}

// Older compilers cannot fill unset locals. A few right programs link only when they are optimised.
Build Compiler::sanitized() const {
  Words options = split_command(kChecks);
  const bool is_gcc = language_.compile.starts_with("gcc") || language_.compile.starts_with("g++");
  if (is_gcc) options.emplace_back("-fsanitize=bounds-strict");
  Build build =
      first_that_compiles("sanitized", options, {"-ftrivial-auto-var-init=pattern", "", "-O2"});
  // A command of the user's may be a script that passes on no options.
  if (read_file(build.access.writable / "program").find("__asan_init") == std::string::npos) {
    throw CompileError{"error: the compiler ignores -fsanitize", source_name_};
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
  Words memcheck = command(kMemcheck, valgrind);
  // An unset value that a function returns is used by its caller, so only its origin has a line.
  if (is_function_) memcheck.emplace_back("--track-origins=yes");
  Build build =
      first_that_compiles("memcheck", {"-O0", "-gdwarf-4", "-g1"}, {"", "-fgnu89-inline", "-O1"});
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
  if (!language_.sanitizable || source_.find("freopen") == std::string::npos) return std::nullopt;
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
              .source_name = source_name_,
              .is_function = is_function_,
              .takes_hash_seed = language_.driver == Language::Driver::python};
  add_sources(build);
  if (!language_.compile.empty()) {
    Words words = command(language_.compile, build) + options + dialect_;
    if (whole_library_) words.emplace_back("-DJUGBASE_WHOLE_LIBRARY");
    if (name == "sanitized") std::erase(words, "-w");
    build.warnings = run_tool(words, build);
  }
  make_executable(folder);
  build.launch.command = command(language_.run, build);
  if (language_.driver == Language::Driver::java) {
    add_java_runtime(build);
  } else if (language_.driver == Language::Driver::caller && is_function_) {
    build.driver = {build.launch.command + Words{"--drive"}, build.launch.environment};
  } else if (!native_driver().empty()) {
    add_driver(build);
  }
  return build;
}

void Compiler::add_sources(const Build& build) const {
  const fs::path& folder = build.access.writable;
  create_folders(folder);
  if (is_function_) write_file(folder / language_.caller.file, language_.caller.text());
  const bool needs_imports = is_function_ && language_.name == "Java";
  write_file(folder / source_name_,
             needs_imports ? provide_usual_classes(folder) + source_ : source_);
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
                     source_name_};
}

/// Also lets `build` use the tool that the command starts.
Words Compiler::command(std::string_view pattern, Build& build) const {
  const fs::path& folder = build.access.writable;
  Words words = split_command(pattern);
  if (words.empty()) throw Error("its command is empty");
  if (!words[0].starts_with('{')) {
    const fs::path tool = find_tool(words[0], language_.declaration);
    words[0] = tool;
    build.access.readable.push_back(tool);
    std::ranges::move(toolchain_parts(tool.parent_path().parent_path()),
                      std::back_inserter(build.access.readable));
    build.launch.environment = {
        fmt::format("PATH={}:/usr/local/bin:/usr/bin:/bin", tool.parent_path().native()),
        "OPENSSL_CONF=/dev/null"};  // Node.js stops if it may not read the system's.
  }
  for (std::string& word : words) {
    if (is_function_) word = replaced(word, "{source}", (folder / language_.caller.file).native());
    for (const char* const own : {"{source}", "{solution}"}) {
      word = replaced(word, own, (folder / source_name_).native());
    }
    word = replaced(word, "{program}", (folder / "program").native());
  }
  return words;
}

void Compiler::add_java_runtime(Build& build) const {
  const fs::path& folder = build.access.writable;
  const auto name = main_class(
      folder / "program", fs::path(is_function_ ? language_.caller.file : source_name_).stem());
  if (!name) throw CompileError{"error: no class has a main method", source_name_};
  Words& java = build.launch.command;
  java.push_back(fmt::format("-Xss{}m", allowance_.stack_megabytes));

  create_folders(folder / "driver");
  write_file(folder / "driver/JugbaseDriver.java", java_driver());
  write_file(folder / "driver/JugbaseClassFile.java", java_class_file());
  run_tool(command("javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -proc:none -cp driver "
                   "driver/JugbaseDriver.java",
                   build),
           build);
  build.driver = {
      java + Words{"-XX:+IgnoreUnrecognizedVMOptions", "--add-opens=java.base/java.io=ALL-UNNAMED",
                   "-XX:TieredStopAtLevel=1", "-cp", folder / "driver", "JugbaseDriver",
                   folder / "program", *name},
      build.launch.environment};
  java.push_back(*name);
}

void Compiler::add_driver(Build& build) const {
  const fs::path& folder = build.access.writable;
  write_file(folder / "driver.so", native_driver());
  // The path is relative, since a list of libraries cannot hold spaces. With rseq, the kernel would
  // write to a page that the driver protects.
  Launch& driver = build.driver.emplace(build.launch);
  driver.environment = driver.environment +
                       Words{fmt::format("LD_PRELOAD=../{}/driver.so", folder.filename().native()),
                             "LD_BIND_NOW=1", "GLIBC_TUNABLES=glibc.pthread.rseq=0"};
  if (language_.driver == Language::Driver::python) {
    write_file(folder / "driver.py", python_driver());
    driver.command.insert(driver.command.end() - 1, folder / "driver.py");
    driver.environment.emplace_back("JUGBASE_INTERPRETER=1");
  }
}

}  // namespace jugbase
