// Free Pascal. Its programs are static, so each case takes a process. It has no caller, since
// LeetCode does not take it.

#include "tester/languages/catalog.hpp"

namespace jugbase::pascal {

/// Tells the compiler which folders hold the program's units and included files.
Words helper_arguments(const Sources& sources) {
  Words words;
  for (const SourceFile& helper : std::span(sources).subspan(1)) {
    const std::string folder = "." / helper.name.parent_path();
    words.insert(words.end(), {"-Fu" + folder, "-Fi" + folder});
  }
  return words;
}

constexpr std::array kDialects{Dialect{"-Mdelphi", "it compiles only as Delphi"}};

constexpr std::array kMachineFaults{
    MachineFault{R"(Fatal: Can't find unit (\w+))",
                 "it uses the unit {}, which is neither installed nor among its files", true}};

constexpr Language kDeclaration{
    .name = "Pascal",
    .extensions = ".pas .pp .dpr",
    .syntax = {"//", "(*", "*)"},
    .compile = "fpc -O2 -v0 -l- -dONLINE_JUDGE {source} -o{program}",
    .dialects = kDialects,
    .helper_arguments = helper_arguments,
    .finish = add_no_driver,
    .known_good = "begin writeln(1) end.\n",
    .machine_faults = kMachineFaults,
    .imports = R"(\b(?:uses|Uses|USES)\s+([\w\s,]+)|\{\$[Ii]\s+([^}]+))",
    .header_extensions = ".inc"};

}  // namespace jugbase::pascal

constinit const jugbase::Language jugbase::kPascal = pascal::kDeclaration;
