#include "tester/languages/language.hpp"

#include <fmt/core.h>

#include <array>
#include <vector>

#include "support/numbers.hpp"
#include "support/quantity.hpp"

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
tokenize.open(name).read()" {source})py";
constexpr std::array kPythonDialects{Dialect{"gbk", "it was read as GBK"}};

constexpr std::array kJavaDialects{Dialect{"-encoding GB18030", ""}};

constexpr std::array kLanguages{
    Language{.name = "C",
             .extensions = ".c",
             .compile = "gcc -O2 -DONLINE_JUDGE -w -pthread {source} -lm -o {program}",
             .dialects = kCDialects,
             .sanitizable = true},
    Language{.name = "C++",
             .extensions = ".cpp .cc .cxx .c++ .C",
             .compile = "g++ -O2 -DONLINE_JUDGE -w -pthread {source} -o {program}",
             .dialects = kCppDialects,
             .sanitizable = true},
    Language{.name = "Python",
             .extensions = ".py",
             .compile = kCheckPython,
             .run = "python3 -I {source}",
             .driver = Language::Driver::none,
             .slow = true,
             .dialects = kPythonDialects},
    // A small young generation keeps resident memory from depending on the machine's size.
    Language{.name = "Java",
             .extensions = ".java",
             .compile = "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -proc:none -nowarn "
                        "-encoding UTF-8 -d {program} {source}",
             .run = "java -XX:+UseSerialGC -XX:-UsePerfData -Xms64m -Xmn32m -DONLINE_JUDGE=true "
                    "-cp {program}",
             .driver = Language::Driver::none,
             .slow = true,
             .dialects = kJavaDialects},
};

}  // namespace

const Language* language_of(const std::filesystem::path& path) {
  for (const std::string& extension :
       {path.extension().native(), lower_case(path.extension().native())}) {
    for (const Language& language : kLanguages) {
      const std::string all = fmt::format(" {} ", language.extensions);
      if (all.find(' ' + extension + ' ') != std::string::npos) return &language;
    }
  }
  return nullptr;
}

std::string known_languages() {
  std::vector<std::string> names;
  names.reserve(kLanguages.size());
  for (const Language& language : kLanguages) {
    names.push_back(fmt::format("{} ({})", language.name, language.extension()));
  }
  return joined(names, ", ");
}

}  // namespace jugbase
