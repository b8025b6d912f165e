// Go. Its programs are static and have threads, so each case takes a process.

#include <fmt/format.h>

#include "tester/languages/catalog.hpp"
#include "tester/languages/pattern.hpp"

namespace jugbase::go {

namespace fs = std::filesystem;

// TMPDIR is relative because Go ignores a go.mod in the folder that TMPDIR names by its full path.
Tool locate(const fs::path& command) {
  Tool tool{.file = real_file(command),
            .environment = {"CGO_ENABLED=0", "GOFLAGS=-buildvcs=false", "GOPROXY=off",
                            "GOTOOLCHAIN=local", "TMPDIR=."}};
  for (const Match& root : matches(ask_tool(command, "env GOROOT"), "^/.*")) {
    const fs::path inside = fs::path(root.group) / "bin/go";
    if (exists(inside)) tool.file = real_file(inside);
    tool.readable.emplace_back(root.group);
    tool.environment.push_back("GOROOT=" + root.group);
  }
  return tool;
}

bool is_in_main_package(const SourceFile& file, const Sources& sources) {
  return file.name.extension() == ".go" && file.name.parent_path() == sources[0].name.parent_path();
}

/// Lists only the files of the main package, since the compiler finds other packages by itself.
Words helper_arguments(const Sources& sources) {
  Sources package = sources;
  std::erase_if(package,
                [&](const SourceFile& file) { return !is_in_main_package(file, sources); });
  return helpers_with(package, {".go"});
}

/// Takes out a file's own main and tests, and makes its imports fit what is left, as the site does.
void join_main_package(std::string& text) {
  const std::string whole = code_of(text, {});
  for (const Match& start :
       matches(whole, R"(^func\s+(main\s*\(|(Test|Benchmark|Example)\w*\())")) {
    blank(text, start.at, end_of_block(whole, start.at) - start.at);
  }
  const std::string code = code_of(text, {});
  const auto is_used = [&](const std::string& path) {
    return has_match(code, fmt::format(R"((^|[^\w.]){}\.[A-Z])", path.substr(path.rfind('/') + 1)));
  };
  for (const Match& line :
       matches(without_comments(text, {}), R"re(^\s*(?:import\s+)?"([\w./-]+)"\s*$)re")) {
    if (!is_used(line.group)) blank(text, line.at, line.size);
  }
  for (const Match& line : matches(code, R"(^\s*package\s+\w+;?)")) blank(text, line.at, line.size);
  std::string top = "package main; ";
  for (const std::string path : {"container/heap", "container/list", "fmt", "maps", "math",
                                 "math/big", "math/bits", "slices", "sort", "strconv", "strings"}) {
    const bool is_named = text.find('"' + path + '"') != std::string::npos;
    if (!is_named && is_used(path)) top += fmt::format("import \"{}\"; ", path);
  }
  text.insert(0, top);
}

std::string adapt(Sources& sources, const Definition& function) {
  for (SourceFile& file : std::span(sources).first(sources.size() - 1)) {
    if (is_in_main_package(file, sources)) join_main_package(file.text);
  }
  return function.name;
}

constexpr std::array kMachineFaults{
    MachineFault{
        R"(undefined: (?:min|max|clear)$|package (?:slices|maps|cmp) is not in|requires go1?[ .]|cannot range over .*\bint\b)",
        "it uses a newer Go than this one: install Go 1.22 or later"},
    MachineFault{
        R"((?:provides package|cannot find package|: package) "?([\w./-]+)(?:[:;"]| is not in))",
        "it imports {}, which is neither in Go's library nor among its files", true}};

constexpr Language kDeclaration{
    .name = "Go",
    .extensions = ".go",
    .tools = "^go$",
    .locate = locate,
    .compile = "go build -o {program} {source}",
    .helper_arguments = helper_arguments,
    .finish = add_no_driver,
    .known_good = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }\n",
    .machine_faults = kMachineFaults,
    .entry_point = R"(^func\s+main\s*\()",
    .imports = R"re(^\s*(?:import\s+)?(?:[\w.]+\s+)?"([\w.-]+/[\w./-]+)"\s*$)re",
    .links_by_name = true,
    .support_files = R"(^go\.mod$)",
    .caller = {.file = "caller.go",
               .adapt = adapt,
               .loads_solution = false,
               .known_good = "func JUGBASE_CALL(x, y, target int) bool { return true }\n"}};

}  // namespace jugbase::go

constinit const jugbase::Language jugbase::kGo = go::kDeclaration;
