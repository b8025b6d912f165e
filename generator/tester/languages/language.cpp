#include "tester/languages/language.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <sstream>

#include "jugbase/error.hpp"
#include "support/numbers.hpp"
#include "support/quote.hpp"
#include "tester/languages/embedded.hpp"

namespace jugbase {
namespace {

// Each extra header and each newer standard takes names that solutions use for their globals, such
// as y1 and size, so the least change comes first.
#define FEW_HEADERS "-include stdio.h -include stdlib.h -include string.h -include limits.h "
#define ALL_HEADERS FEW_HEADERS "-include math.h -include algorithm -include string "

constexpr std::string_view kWithHeaders =
    "it compiles only with common headers that it does not include";
constexpr std::array kCDialects{
    Dialect{FEW_HEADERS "-include math.h -std=gnu11", kWithHeaders},
    Dialect{"-std=gnu11 -fpermissive", "it compiles only as lenient C11"}};
constexpr std::array kCppDialects{
    Dialect{FEW_HEADERS, kWithHeaders},
    Dialect{ALL_HEADERS, kWithHeaders},
    Dialect{"-std=gnu++14", "it compiles only as gnu++14"},
    Dialect{FEW_HEADERS "-std=gnu++11", "it compiles only as gnu++11, with common headers"},
    Dialect{"-std=gnu++98", "it compiles only as gnu++98"},
    Dialect{ALL_HEADERS "-std=gnu++98", "it compiles only as gnu++98, with common headers"},
    Dialect{"-std=gnu++20", "it compiles only as gnu++20"}};

// compile() lets bytes that are not UTF-8 pass in comments, but running the file does not.
constexpr std::string_view kCheckPython = R"py(python3 -I -c "
import sys, tokenize
name = sys.argv[1]
if 'gbk' in sys.argv: text = open(name, encoding='gb18030').read(); open(name, 'w').write(text)
compile(open(name, 'rb').read(), name, 'exec')
tokenize.open(name).read()" {solution})py";
constexpr std::array kPythonDialects{Dialect{"gbk", "it was read as GBK"}};

constexpr std::array kJavaDialects{Dialect{"-encoding GB18030", ""}};

constexpr std::array kPascalDialects{Dialect{"-Mdelphi", "it compiles only as Delphi"}};

constexpr std::array kLanguages{
    Language{.name = "C",
             .extensions = ".c",
             .compile = "gcc -O2 -DONLINE_JUDGE -w -pthread {source} -lm -o {program}",
             .dialects = kCDialects,
             .sanitizable = true,
             .caller = {"caller.c", c_caller}},
    Language{.name = "C++",
             .extensions = ".cpp .cc .cxx .c++ .C",
             .compile = "g++ -O2 -DONLINE_JUDGE -w -pthread {source} -o {program}",
             .dialects = kCppDialects,
             .sanitizable = true,
             .caller = {"caller.cpp", c_caller}},
    Language{.name = "Python",
             .extensions = ".py",
             .declaration = "python2",
             .compile = "python2 -E -s -m py_compile {source}",
             .run = "python2 -E -s {source}",
             .slow = true},
    Language{.name = "Python",
             .extensions = ".py",
             .compile = kCheckPython,
             .run = "python3 -s {source}",
             .driver = Language::Driver::python,
             .slow = true,
             .dialects = kPythonDialects,
             .caller = {"caller.py", python_caller}},
    // A small young generation keeps resident memory from depending on the machine's size.
    Language{.name = "Java",
             .extensions = ".java",
             .compile = "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -proc:none -nowarn "
                        "-XDstringConcat=inline -encoding UTF-8 -d {program} {source}",
             .run = "java -XX:+UseSerialGC -XX:-UsePerfData -Xms64m -Xmn32m -DONLINE_JUDGE=true "
                    "-cp {program}",
             .driver = Language::Driver::java,
             .slow = true,
             .dialects = kJavaDialects,
             .caller = {"JugbaseCaller.java", java_caller}},
    Language{.name = "JavaScript",
             .extensions = ".js .cjs",
             .compile = "node --check {solution}",
             .run = "node {source}",
             .driver = Language::Driver::caller,
             .slow = true,
             .caller = {"caller.js", javascript_caller}},
    Language{.name = "JavaScript",
             .extensions = ".mjs",
             .compile = "node --check {source}",
             .run = "node {source}",
             .slow = true},
    Language{.name = "Pascal",
             .extensions = ".pas .pp .dpr",
             .compile = "fpc -O2 -v0 -l- -dONLINE_JUDGE {source} -o{program}",
             .dialects = kPascalDialects},
    Language{.name = "Rust",
             .extensions = ".rs",
             .compile = "rustc -O --edition 2021 -A warnings {source} -o {program}"},
};

/// Whether the first line, or USACO's header, has `declaration`.
bool declares(std::string_view source, std::string_view declaration) {
  std::istringstream start(lower_case(source.substr(0, 1000)));
  for (std::string line; std::getline(start, line);) {
    const bool is_header = line.starts_with("#!") || line.find("lang:") != std::string::npos;
    if (is_header && line.find(declaration) != std::string::npos) return true;
  }
  return declaration.empty();
}

std::optional<Language> built_in(const std::string& extension, std::string_view source) {
  for (const std::string& spelling : {extension, lower_case(extension)}) {
    for (const Language& language : kLanguages) {
      const bool listed =
          fmt::format(" {} ", language.extensions).find(' ' + spelling + ' ') != std::string::npos;
      if (listed && declares(source, language.declaration)) return language;
    }
  }
  return std::nullopt;
}

}  // namespace

Language language_of(const std::filesystem::path& path, std::string_view source,
                     const Commands& commands) {
  const std::optional<Language> known = built_in(path.extension(), source);
  const bool executable = source.starts_with("\177ELF") ||
                          (source.starts_with("#!") && ::access(path.c_str(), X_OK) == 0);
  if (!known && !executable && !commands.compile && !commands.run) {
    throw Error(
        "it is neither executable nor in C, C++, Python, Java, JavaScript, Pascal or Rust: give "
        "--compile or --run");
  }
  Language language = known.value_or(
      Language{.name = "", .extensions = "", .run = commands.compile ? "{program}" : "{source}"});
  if (commands.run) {
    // An interpreter's check of the syntax need not suit another.
    if (language.run.find("{source}") != std::string::npos) language.compile = "";
    language.run = *commands.run;
    language.driver = Language::Driver::native;
    language.slow = language.slow || (!known && !language.run.starts_with("{program}"));
  }
  if (commands.compile) language.compile = *commands.compile;
  if (commands.compile || language.compile.empty()) language.dialects = {};
  return language;
}

}  // namespace jugbase
