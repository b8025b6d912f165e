// Rust, with rustc alone, which finds a program's modules by itself.

#include <algorithm>

#include "tester/languages/catalog.hpp"
#include "tester/languages/pattern.hpp"

namespace jugbase::rust {

namespace fs = std::filesystem;

Tool locate(const fs::path& command) {
  for (const Match& root : matches(ask_tool(command, "--print sysroot"), "^/.*")) {
    const fs::path folder = root.group;
    return {folder / "bin/rustc", {folder / "lib/rustlib"}};
  }
  return {real_file(command)};
}

/// Appends the caller to the solution's file, where it can reach even a private function.
std::string adapt(Sources& sources, const Definition& function) {
  std::string& text = sources.front().text;
  const std::string code = code_of(text, {});
  // #[cfg(any())] is never true, so it removes the solution's own main, and any item that refers
  // to the rest of its repository.
  std::vector<Match> unwanted = matches(
      code,
      R"(^((pub\s+)?fn\s+main\s*\(|(pub\s+)?use\s+(crate|super)::|impl\s+(crate|super)::\S+\s+for\b))");
  std::ranges::reverse(unwanted);  // Edit from the end, so that positions stay valid.
  for (const Match& item : unwanted) text.insert(item.at, "#[cfg(any())] ");
  text += '\n';
  if (!has_match(code, R"(\bstruct\s+Solution\b)")) text += "pub struct Solution;\n";
  text += sources.back().text;
  sources.pop_back();

  std::string path;
  for (const Scope& scope : function.scopes) {
    const bool is_imported = scope.name == "super" || scope.name == "crate";
    path += (is_imported ? "Solution" : scope.name) + "::";
  }
  return path + function.name;
}

constexpr std::array kMachineFaults{
    MachineFault{
        R"(^error\[E0(?:432|433|463|583)\]: (?:unresolved import|.*(?:crate|module)(?: for)?) `(?!std|core)(\w+))",
        "it imports {}, which is neither in Rust's library nor among its files", true},
    MachineFault{"^error.*use of unstable library feature",
                 "it uses a newer Rust than this one: install the latest"}};

constexpr Language kDeclaration{
    .name = "Rust",
    .extensions = ".rs",
    .tools = "^rustc$",
    .locate = locate,
    .compile = "rustc -O --edition 2021 -A warnings {source} -o {program}",
    .known_good = "fn main() { println!(\"1\"); }\n",
    .machine_faults = kMachineFaults,
    .entry_point = R"(\bfn\s+main\s*\()",
    .imports =
        R"(^\s*(?:pub\s+)?(?:mod\s+(\w+)\s*;|(?:use|extern\s+crate)\s+(?!std\b|core\b)(\w+)))",
    .package_index = "mod",
    .caller = {.file = "caller.rs",
               .adapt = adapt,
               .loads_solution = false,
               .known_good = "fn JUGBASE_CALL(x: i32, y: i32, target: i32) -> bool { true }\n"}};

}  // namespace jugbase::rust

constinit const jugbase::Language jugbase::kRust = rust::kDeclaration;
