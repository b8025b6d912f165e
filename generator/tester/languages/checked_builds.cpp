// The builds of a C or C++ solution that look for faults which the plain build may get away with.

#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"
#include "tester/languages/catalog.hpp"
#include "tester/languages/compiler.hpp"
#include "tester/languages/pattern.hpp"

namespace jugbase {
namespace {

// Three checks are off because gcc or the next standard defines what they catch, and every judge's
// compiler accepts it. vptr is off because it makes a pipe for each check.
constexpr std::string_view kSanitizerOptions =
    "-O1 -g1 -fsanitize=address,undefined "
    "-fno-sanitize=shift-base,nonnull-attribute,vla-bound,vptr "
    "-fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -DJUGBASE_CHECKED -Wmain";
constexpr std::string_view kSanitizerSettings =
    "UBSAN_OPTIONS=print_stacktrace=1 ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:"
    "malloc_context_size=0:quarantine_size_mb=16:max_malloc_fill_size=16777216:"
    "detect_stack_use_after_return=0:clear_shadow_mmap_threshold=1000000000:verify_asan_link_order="
    "0";

constexpr std::string_view kMemcheckOptions =
    "-q --vgdb=no --leak-check=no --read-inline-info=no "
    "--num-callers=50 --trace-children=yes";

constexpr std::string_view kAsksToOptimise =
    R"(^\s*#\s*pragma\s+GCC\s+optimize\b[^\\]*$|__attribute__\s*\(\(\s*optimize\s*\([^()]*\)\s*\)\))";

/// The frames of a checked build are larger than the plain one's.
constexpr std::uint64_t kCheckedStackBytes = 512 << 20;

}  // namespace

Build Compiler::sanitized() const {
  // Only gcc can check an array at the end of a struct, and older compilers cannot fill unset
  // locals. A few right programs link only when they are optimised.
  Build build = first_that_compiles("sanitized", split_command(kSanitizerOptions),
                                    {"-fsanitize=bounds-strict -ftrivial-auto-var-init=pattern",
                                     "-ftrivial-auto-var-init=pattern", "", "-O2"});
  // A command of the user's may be a script that passes on no options.
  if (read_file(build.access.writable / kProgram).find("__asan_init") == std::string::npos) {
    throw CompileError{"error: the compiler ignores -fsanitize"};
  }
  build.kind = BuildKind::sanitized;
  // These loose limits only end a program that hangs or grows without bound.
  build.limits = {10 * build.limits.cpu_seconds, std::uint64_t{2} << 30, kCheckedStackBytes};
  const Words settings = split_command(kSanitizerSettings);
  build.launch.environment = build.launch.environment + settings;
  if (build.driver) build.driver->environment = build.driver->environment + settings;
  return build;
}

Build Compiler::under_memcheck() const {
  const Tool valgrind = find_tool("valgrind");
  Words memcheck = Words{valgrind.file} + split_command(kMemcheckOptions);
  // If a function returns an unset value, the use is in our caller. Only the value's origin can
  // point to a line of the solution.
  if (staged_.is_function) memcheck.emplace_back("--track-origins=yes");
  Compiler unoptimised = *this;
  for (SourceFile& source : unoptimised.staged_.files) {
    for (const Match& request : matches(source.text, kAsksToOptimise)) {
      blank(source.text, request.at, request.size);
    }
  }
  // Valgrind 3.19 cannot read clang's DWARF 5. Unoptimised C may need the old meaning of `inline`
  // to link.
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
  std::ranges::copy(valgrind.readable, std::back_inserter(build.access.readable));
  build.limits = {100 * build.limits.cpu_seconds, std::uint64_t{4} << 30, build.limits.stack_bytes};
  build.driver.reset();
  return build;
}

/// Tries `options` with each of `extras` in turn. If none compiles, it throws the last error.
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
  if (!language_.sanitizable || staged_.files[0].text.find("freopen") == std::string::npos) {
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

}  // namespace jugbase
