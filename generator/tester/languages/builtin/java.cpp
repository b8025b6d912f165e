// Java. A file must be named after its public class, and a submission's class may have any name.

#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"
#include "support/strings.hpp"
#include "tester/languages/catalog.hpp"
#include "tester/languages/embedded.hpp"
#include "tester/languages/pattern.hpp"

namespace jugbase::java {

namespace fs = std::filesystem;

Tool locate(const fs::path& command) {
  if (is_in_system(command)) return {real_file(command)};
  const bool is_compiler = command.filename() == "javac";
  const std::string output = ask_tool(command, is_compiler ? "-J-XshowSettings:properties -version"
                                                           : "-XshowSettings:properties -version");
  for (const Match& match : matches(output, R"(^\s*java\.home = (/.*))")) {
    // Java 8 reports the JRE inside its JDK, and the compiler is one folder above that.
    const fs::path runtime = match.group;
    const fs::path home =
        runtime.filename() == "jre" && is_compiler ? runtime.parent_path() : runtime;
    return {home / "bin" / command.filename(), {home}};
  }
  return {real_file(command)};
}

/// A public top-level class must be in a file of its name.
std::string file_name(std::string_view code) {
  const std::vector<Definition> definitions = definitions_in(code);
  for (
      const Match& type : matches(
          code,
          R"(\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s+([^\s{<(/]+))")) {
    const auto is_at_top = [&](const Definition& each) {
      return each.name == type.group && each.scopes.empty();
    };
    if (std::ranges::any_of(definitions, is_at_top)) return type.group + ".java";
  }
  return "Main.java";
}

/// The class with a main method. Of several, it takes the one that comes first in `preferred`.
std::string main_class(const fs::path& classes, const Words& preferred, const Build& build) {
  constexpr std::string_view kMain("\1\0\4main", 7);  // As a class file spells the name.
  Words names;
  std::error_code absent;
  for (const fs::path& file : fs::recursive_directory_iterator(classes, absent)) {
    if (file.extension() != ".class" || read_file(file).find(kMain) == std::string::npos) continue;
    names.push_back(
        replaced(file.lexically_relative(classes).replace_extension().native(), "/", "."));
  }
  if (names.empty()) throw CompileError{"error: no class has a main method", build.names};
  return std::ranges::min(names, {}, [&](const std::string& name) {
    return std::pair(std::ranges::find(preferred, name.substr(name.rfind('.') + 1)), name);
  });
}

void add_main_and_driver(Build& build, const BuildContext& context) {
  // A public class, after which the copy is named, comes first. Without one the copy is Main.java,
  // and the class that is named like the author's file comes first.
  const std::string copy = context.main_file.stem();
  Words preferred{fs::path(build.names.own).stem(), copy};
  if (copy != "Main") std::ranges::reverse(preferred);
  for (const Definition& each : definitions_in(code_of(context.sources->front().text, {}))) {
    if (each.name == "main" && !each.scopes.empty()) preferred.push_back(each.scopes[0].name);
  }
  if (context.is_function) preferred = {"JugbaseCaller"};
  const std::string name = main_class(context.program, preferred, build);

  const fs::path folder = build.access.writable / "jugbase_driver";
  create_folders(folder);
  for (const char* const file : {"JugbaseDriver.java", "JugbaseClassFile.java"}) {
    write_file(folder / file, embedded(file));
  }
  context.run_tool(
      "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -proc:none -cp jugbase_driver "
      "jugbase_driver/JugbaseDriver.java");
  Words& java = build.launch.command;
  build.driver = {
      java + Words{"-XX:+IgnoreUnrecognizedVMOptions", "--add-opens=java.base/java.io=ALL-UNNAMED",
                   "-XX:TieredStopAtLevel=1", "-cp", folder, "JugbaseDriver", context.program,
                   name},
      build.launch.environment};
  java.push_back(name);
}

/// Removes `private`, so that the caller can reach the function, and adds the site's imports. They
/// go after any `package`, on its line, so that all lines keep their numbers.
std::string adapt(Sources& sources, const Definition& function) {
  std::string& text = sources.front().text;
  const std::string code = code_of(text, {});
  for (const Match& word : matches(code, R"(\bprivate\b)")) blank(text, word.at, word.size);
  std::size_t top = 0;
  for (const Match& package : matches(code, R"(\bpackage\s+[^;]+;)")) {
    top = package.at + package.size;
    sources.back().text.insert(0, package.group);
  }
  text.insert(top,
              "import java.io.*; import java.math.*; import java.util.*; import "
              "java.util.function.*; import java.util.stream.*; import javafx.util.*; ");
  sources.back().name.replace_filename("JugbaseCaller.java");
  sources.insert(sources.end() - 1, {"javafx/util/Pair.java", std::string(embedded("Pair.java"))});

  std::string type;
  std::string object;
  for (const Scope& scope : function.scopes) {
    const bool is_inner = !type.empty() && !scope.is_static;
    type += (type.empty() ? "" : ".") + scope.name;
    object =
        is_inner ? fmt::format("{}.new {}()", object, scope.name) : fmt::format("new {}()", type);
  }
  return (function.is_static ? type : object) + '.' + function.name;
}

constexpr std::array kDialects{Dialect{"-encoding GB18030", ""}};

constexpr std::array kMachineFaults{
    MachineFault{R"(error: package (?!java\.)(\S+) does not exist)",
                 "it imports {}, which is neither installed nor among its files", true},
    MachineFault{
        R"(error: .*(?:preview feature|not supported in -source)|symbol: +method )"
        R"((?:(?:get|add|remove)(?:First|Last)|reversed)\(.*location:.*(?:List|LinkedHashSet|TreeSet)<)",
        "it uses a newer Java than this one: install JDK 21 or later"}};

// A small young generation keeps resident memory from depending on the machine's size.
constexpr Language kDeclaration{
    .name = "Java",
    .extensions = ".java",
    .tools = "^javac?$",
    .locate = locate,
    .compile =
        "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -proc:none -nowarn "
        "-XDstringConcat=inline -encoding UTF-8 -d {program} {source}",
    .run =
        "java -XX:+UseSerialGC -XX:-UsePerfData -Xms64m -Xmn32m -Xss{stack}k -DONLINE_JUDGE=true "
        "-cp {program}",
    .dialects = kDialects,
    .helper_arguments = [](const Sources& sources) { return helpers_with(sources, {".java"}); },
    .file_name = file_name,
    .finish = add_main_and_driver,
    .slow = true,
    .known_good = "class Main { public static void main(String[] a) { System.out.println(1); } }\n",
    .machine_faults = kMachineFaults,
    .entry_point = R"(\bvoid\s+main\s*\()",
    .imports = R"(^\s*import\s+(?:static\s+)?(?!javax?\.)([\w.]+))",
    .links_by_name = true,
    .allows_many_mains = true,
    .caller = {
        .file = "JugbaseCaller.java",
        .adapt = adapt,
        .loads_solution = false,
        .known_good =
            "class Solution { boolean JUGBASE_CALL(int x, int y, int t) { return true; } }\n"}};

}  // namespace jugbase::java

constinit const jugbase::Language jugbase::kJava = java::kDeclaration;
