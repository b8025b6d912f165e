#include "tester/languages/compiler.hpp"

#include <fmt/core.h>

#include "support/numbers.hpp"
#include "tester/checker/tokens.hpp"
#include "tester/languages/fast_driver.hpp"
#include "tester/languages/toolchain.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

constexpr Limits kCompileLimits{.cpu_seconds = 30, .memory_bytes = std::uint64_t{2} << 30};

/// One way to compile, and what to tell the user if it is the first that works.
struct Dialect {
  Words options;
  std::string_view note;
};

Words operator+(Words left, const Words& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

bool run_tool(Sandbox& sandbox, const Words& command) {
  const Ending ending = sandbox.run(command, "", kCompileLimits);
  if (ending.kind != Ending::Kind::exited) {
    throw CompileError{"error: the compiler crashed or passed its limits"};
  }
  return ending.clean();
}

/// Runs `command` in each dialect until one compiles, and returns its note.
std::string first_that_compiles(Sandbox& sandbox, const Words& command,
                                const std::vector<Dialect>& dialects) {
  std::optional<std::string> first_diagnostics;
  for (const Dialect& dialect : dialects) {
    if (run_tool(sandbox, command + dialect.options)) return std::string(dialect.note);
    if (!first_diagnostics) first_diagnostics = sandbox.errors();
  }
  throw CompileError{first_diagnostics.value_or("")};
}

bool file_holds(const fs::path& path, std::string_view text) {
  return read_file(path).find(text) != std::string::npos;
}

std::string source_name(std::string_view extension) {
  return fmt::format("{}.{}", kSourceStem, extension);
}

// Each extra header and each newer standard takes names that solutions use for their globals, such
// as y1 and size, so the least change comes first.
std::vector<Dialect> native_dialects(Language language) {
  const Words few{"-include", "stdio.h",  "-include", "stdlib.h",
                  "-include", "string.h", "-include", "limits.h"};
  const Words with_math = few + Words{"-include", "math.h"};
  const std::string_view with_headers =
      "it compiles only with common headers that it does not include";
  if (language == Language::c) {
    return {{},
            {with_math + Words{"-std=gnu11"}, with_headers},
            {{"-std=gnu11", "-fpermissive"}, "it compiles only as lenient C11"}};
  }
  const Words all = with_math + Words{"-include", "algorithm", "-include", "string"};
  return {{},
          {few, with_headers},
          {all, with_headers},
          {{"-std=gnu++14"}, "it compiles only as gnu++14"},
          {few + Words{"-std=gnu++11"}, "it compiles only as gnu++11, with common headers"},
          {{"-std=gnu++98"}, "it compiles only as gnu++98"},
          {all + Words{"-std=gnu++98"}, "it compiles only as gnu++98, with common headers"},
          {{"-std=gnu++20"}, "it compiles only as gnu++20"}};
}

Build compile_native(Language language, std::string_view source, const CompileOptions& options,
                     Sandbox& sandbox) {
  const fs::path& folder = sandbox.folder();
  const std::string name = source_name(language == Language::c ? "c" : "cpp");
  write_file(folder / name, source);
  Words compiler{require_tool(language == Language::c ? "gcc" : "g++"), "-O2", "-DONLINE_JUDGE",
                 "-w", "-pthread"};
  if (options.sanitize) {
    compiler = compiler + Words{"-O1", "-g", "-fsanitize=address,undefined",
                                "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"};
  }

  Build build{.command = {folder / "plain"}};
  build.note = first_that_compiles(sandbox, compiler + Words{"-c", name, "-o", "object.o"},
                                   native_dialects(language));
  first_that_compiles(sandbox, compiler + Words{"object.o", "-lm", "-o", "plain"}, {{}});
  build.calls_freopen = file_holds(folder / "object.o", "freopen");
  if (options.fast) {
    write_file(folder / "driver.c", kFastDriverSource);
    if (run_tool(sandbox, compiler + Words{"-static", "object.o", "-x", "c", "driver.c", "-lm",
                                           std::string(kFastDriverLinkOption), "-o", "fast"})) {
      build.fast_command = {folder / "fast"};
    }
  }
  return build;
}

Build compile_python(std::string_view source, Sandbox& sandbox) {
  const std::string name = source_name("py");
  write_file(sandbox.folder() / name, source);
  const std::string python = require_tool("python3");
  const std::string check = fmt::format("compile(open('{0}', 'rb').read(), '{0}', 'exec')", name);
  const std::string from_gbk = fmt::format(
      "text = open('{0}', encoding='gb18030').read(); open('{0}', 'w').write(text); ", name);
  // compile() lets bytes that are not UTF-8 pass in comments, but running the file does not.
  const std::string decode = fmt::format("import tokenize; tokenize.open('{}').read(); ", name);
  return {.command = {python, "-I", sandbox.folder() / name},
          .note = first_that_compiles(
              sandbox, {python, "-I", "-c"},
              {{{check + "; " + decode}, ""}, {{from_gbk + check}, "it was read as GBK"}})};
}

/// The class with a main method: `preferred`, if there are several.
std::string main_class(const fs::path& folder, const std::string& preferred) {
  std::vector<std::string> names;
  for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
    if (file.extension() != ".class" || !file_holds(file, {"\1\0\4main", 7})) continue;
    std::string name = file.lexically_relative(folder).replace_extension();
    std::ranges::replace(name, '/', '.');
    names.push_back(name);
  }
  if (names.empty()) throw CompileError{"error: no class has a main method"};
  return std::ranges::min(names, {}, [&](const std::string& name) {
    return std::pair(!('.' + name).ends_with('.' + preferred), name);
  });
}

Build compile_java(std::string_view source, Sandbox& sandbox) {
  const fs::path& folder = sandbox.folder();
  std::string name = "Main";
  std::string encoding = "UTF-8";
  const auto compiles = [&] {
    write_file(folder / (name + ".java"), source);
    return run_tool(
        sandbox, {require_tool("javac"), "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1",
                  "-proc:none", "-nowarn", "-d", "classes", "-encoding", encoding, name + ".java"});
  };
  // The compiler says if the encoding is wrong, and what a public class needs its file to be named.
  constexpr std::string_view kBeforeName = "should be declared in a file named ";
  while (!compiles()) {
    const std::string errors = sandbox.errors();
    if (encoding == "UTF-8" && errors.find("unmappable character") != std::string::npos) {
      encoding = "GB18030";
      continue;
    }
    const std::size_t at = errors.find(kBeforeName);
    if (at == std::string::npos || name != "Main") throw CompileError{errors};
    name = fs::path(Tokens(std::string_view(errors).substr(at + kBeforeName.size())).peek()).stem();
    if (name == "Main") throw CompileError{errors};
  }
  // A small young generation keeps resident memory from depending on the machine's size.
  return {.command = {require_tool("java"), "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms64m",
                      "-Xmn32m", "-Xss8m", "-DONLINE_JUDGE=true", "-cp", folder / "classes",
                      main_class(folder / "classes", name)}};
}

}  // namespace

Build compile(const Solution& solution, const CompileOptions& options, Sandbox& sandbox) {
  const std::string source(without_byte_order_mark(read_solution(solution)));
  if (source.starts_with("\xFF\xFE") || source.starts_with("\xFE\xFF")) {
    throw CompileError{"error: the file is UTF-16, which compilers do not read; save it as UTF-8"};
  }
  switch (solution.language) {
    case Language::c:
    case Language::cpp: return compile_native(solution.language, source, options, sandbox);
    case Language::python: return compile_python(source, sandbox);
    case Language::java: return compile_java(source, sandbox);
    case Language::executable: break;
  }
  const fs::path copy = sandbox.folder() / kSourceStem;
  write_file(copy, source);
  fs::permissions(copy, fs::perms::owner_all);
  return {.command = {copy}};
}

}  // namespace jugbase
