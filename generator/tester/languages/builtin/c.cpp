// C and C++, which share a toolchain and a caller.

#include <algorithm>
#include <sstream>

#include "tester/languages/catalog.hpp"
#include "tester/languages/pattern.hpp"

namespace jugbase::c {

namespace fs = std::filesystem;

/// With -v, gcc and clang say where they are, and where they look for their parts.
Tool locate(const fs::path& command) {
  if (is_in_system(command)) return {real_file(command)};
  const bool is_cpp = command.filename().native().find("++") != std::string::npos;
  const std::string output =
      ask_tool(command, is_cpp ? "-v -E -x c++ /dev/null" : "-v -E -x c /dev/null");
  Tool tool{real_file(command)};
  for (const Match& path : matches(output, "^COLLECT_GCC=(/.*)")) tool.file = real_file(path.group);
  for (const Match& folder : matches(output, "^InstalledDir: (/.*)")) {
    const fs::path clang = fs::path(folder.group) / (is_cpp ? "clang++" : "clang");
    if (exists(clang)) tool.file = real_file(clang);
  }
  for (const Match& folder : matches(output, R"(^ (/\S+)$| -resource-dir (\S+))")) {
    tool.readable.emplace_back(folder.group);
  }
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("COMPILER_PATH=") && !line.starts_with("LIBRARY_PATH=")) continue;
    std::istringstream folders(line.substr(line.find('=') + 1));
    for (std::string folder; std::getline(folders, folder, ':');) {
      tool.readable.emplace_back(folder);
    }
  }
  return tool;
}

constexpr std::string_view kImports = R"re(^\s*#\s*include\s*(?:"([^"]+)"|<([^>]+\.h\w*)>))re";

/// The other sources, except any that is included, and every folder that may hold a header.
Words helper_arguments(const Sources& sources) {
  Words words = helpers_with(sources, {".c", ".cpp", ".cc", ".cxx", ".c++", ".C"});
  std::set<fs::path> folders;
  for (const SourceFile& source : sources) {
    for (fs::path path = source.name; !path.empty(); path = path.parent_path()) {
      folders.insert("." / path.parent_path());
    }
    for (const Match& included : matches(without_comments(source.text, {}), kImports)) {
      std::erase_if(words, [&](const fs::path& helper) {
        return helper.filename() == fs::path(included.group).filename();
      });
    }
  }
  if (sources.size() == 1) return words;
  for (const fs::path& folder : folders) words.insert(words.end(), {"-idirafter", folder});
  return words;
}

/// C++ uses C's caller under another extension. A method is called on a new object each time.
std::string adapt_cpp(Sources& sources, const Definition& function) {
  sources.back().name.replace_extension(".cpp");
  std::string owner;
  for (const Scope& scope : function.scopes) owner += "::" + scope.name;
  const bool is_method = !function.scopes.empty() && function.scopes.back().keyword != "namespace";
  return is_method ? "JUGBASE_NEW(" + owner + ")." + function.name : owner + "::" + function.name;
}

bool is_whole_cpp_program(std::string_view code) {
  return has_match(code, R"(\bcin\b|\bscanf\b)") &&
         !has_match(code, R"(\b(class|struct)\s+Solution)");
}

// Each extra header and each newer standard takes names that solutions use for their globals, such
// as y1 and size, so the least change comes first.
#define FEW_HEADERS "-include stdio.h -include stdlib.h -include string.h -include limits.h "
#define ALL_HEADERS FEW_HEADERS "-include math.h -include algorithm -include string "

constexpr std::string_view kWithHeaders =
    "it compiles only with common headers that it does not include";
constexpr std::array kCDialects{
    Dialect{FEW_HEADERS "-include math.h -std=gnu11", kWithHeaders},
    Dialect{"-std=gnu11 -fpermissive", "it compiles only as lenient C11"},
    Dialect{"-std=gnu2x", "it compiles only as C23"}};
constexpr std::array kCppDialects{
    Dialect{FEW_HEADERS, kWithHeaders},
    Dialect{ALL_HEADERS, kWithHeaders},
    Dialect{"-std=gnu++17", "it compiles only as gnu++17"},
    Dialect{"-std=gnu++14", "it compiles only as gnu++14"},
    Dialect{FEW_HEADERS "-std=gnu++11", "it compiles only as gnu++11, with common headers"},
    Dialect{"-std=gnu++98", "it compiles only as gnu++98"},
    Dialect{ALL_HEADERS "-std=gnu++98", "it compiles only as gnu++98, with common headers"},
    Dialect{"-std=gnu++20", "it compiles only as gnu++20"},
    Dialect{"-std=gnu++2b", "it compiles only as gnu++23"}};

constexpr std::array kMachineFaults{
    MachineFault{
        R"(fatal error: '?(print|format|expected|generator|flat_map|flat_set|mdspan)\b[:'] )",
        "it includes <{}>, which this compiler is too old for: install a newer one"},
    MachineFault{R"(fatal error: (?:(\S+): No such file|'(\S+)' file not found))",
                 "it includes {}, which is neither installed nor among its files", true},
    MachineFault{
        "unknown type name .{1,3}UT_hash_handle",
        "it uses uthash, which the site provides and this machine lacks: install uthash-dev"}};

constexpr Language kDeclaration{
    .name = "C",
    .extensions = ".c",
    .tools = R"((^|-)(gcc|g\+\+|cc|c\+\+|clang|clang\+\+)(-[\d.]+)?$)",
    .locate = locate,
    .fallback_compiler = "clang",
    .compile = "gcc -O2 -DONLINE_JUDGE -w -pthread {source} -lm -o {program}",
    .dialects = kCDialects,
    .helper_arguments = helper_arguments,
    .sanitizable = true,
    .known_good = "#include <stdio.h>\nint main(void) { puts(\"1\"); return 0; }\n",
    .machine_faults = kMachineFaults,
    .entry_point = R"(\bmain\s*(\(|$))",
    .imports = kImports,
    .header_extensions = ".h .hh .hpp .hxx .inc .inl .tpp",
    .links_by_name = true,
    .caller = {.file = "caller.c",
               .adapt = [](Sources&, const Definition& function) { return function.name; },
               .known_good = "bool JUGBASE_CALL(int x, int y, int target) { return true; }\n"}};

constexpr Language as_cpp(Language cpp) {
  cpp.name = "C++";
  cpp.extensions = ".cpp .cc .cxx .c++ .C";
  cpp.fallback_compiler = "clang++";
  cpp.compile = "g++ -O2 -DONLINE_JUDGE -w -pthread {source} -o {program}";
  cpp.dialects = kCppDialects;
  cpp.caller.adapt = adapt_cpp;
  cpp.caller.is_whole_program = is_whole_cpp_program;
  cpp.caller.whole_library = "-DJUGBASE_WHOLE_LIBRARY";
  return cpp;
}

}  // namespace jugbase::c

constinit const jugbase::Language jugbase::kC = c::kDeclaration;
constinit const jugbase::Language jugbase::kCpp = c::as_cpp(c::kDeclaration);
