// Python 3, and Python 2 for a source that says so or looks like it.

#include <algorithm>

#include "support/files.hpp"
#include "tester/languages/catalog.hpp"
#include "tester/languages/embedded.hpp"
#include "tester/languages/pattern.hpp"

namespace jugbase::python {

namespace fs = std::filesystem;

// It does not print all of sys.path, to which an editable install adds one of the user's projects.
constexpr std::string_view kPrintPaths = R"py(-E -c "
import os, site, sys, sysconfig
print('file ' + sys.executable)
own = [sysconfig.get_path(part) for part in ('stdlib', 'platstdlib', 'purelib', 'platlib')]
own += getattr(site, 'getsitepackages', list)() + [os.path.join(sys.prefix, 'pyvenv.cfg')]
if site.ENABLE_USER_SITE: own.append(site.USER_SITE); print('user ' + site.USER_BASE)
for path in own: print('own ' + path)")py";

/// Links are not resolved, since Python finds its virtual environment by the link that starts it.
Tool locate(const fs::path& command) {
  const std::string output = ask_tool(command, kPrintPaths);
  Tool tool{.file = command, .environment = {"PYTHONDONTWRITEBYTECODE=1"}};
  for (const Match& file : matches(output, "^file (/.*)")) tool.file = file.group;
  for (const Match& path : matches(output, "^own (/.*)")) tool.readable.emplace_back(path.group);
  for (const Match& base : matches(output, "^user (/.*)")) {
    tool.environment.push_back("PYTHONUSERBASE=" + base.group);
  }
  return tool;
}

/// A script in a folder of a project may import from the project's top.
void add_path(Build& build, const BuildContext& context) {
  if (context.sources->front().name.has_parent_path()) {
    build.launch.environment.push_back("PYTHONPATH=../" +
                                       build.access.writable.filename().native());
  }
}

void add_driver(Build& build, const BuildContext& context) {
  add_path(build, context);
  build.takes_hash_seed = true;
  add_native_driver(build, context);
  if (!build.driver) return;
  // The driver goes beside the script, since Python looks there for modules.
  const fs::path driver = context.main_file.parent_path() / "jugbase_driver.py";
  write_file(driver, embedded("driver.py"));
  build.driver->command.insert(build.driver->command.end() - 1, driver);
  build.driver->environment.emplace_back("JUGBASE_INTERPRETER=1");
}

bool is_whole_program(std::string_view code) {
  return has_match(code, R"(\bstdin\b|input\s*\(|\bopen\s*\(\s*0)") &&
         !has_match(code, R"(^\s*class\s+Solution)");
}

// compile() lets bytes that are not UTF-8 pass in comments, but running the file does not.
constexpr std::string_view kCheckSyntax = R"py(python3 -I -c "
import sys, tokenize
name = sys.argv[1]
if 'gbk' in sys.argv: text = open(name, encoding='gb18030').read(); open(name, 'w').write(text)
compile(open(name, 'rb').read(), name, 'exec')
tokenize.open(name).read()" {solution})py";
constexpr std::array kDialects{Dialect{"gbk", "it was read as GBK"}};

constexpr std::array kMachineFaults{
    MachineFault{
        R"(^(?:ModuleNotFound|Import)Error: No module named '?(\w+))",
        "it imports {}, which is neither installed nor among its files: install it with pip", true},
    MachineFault{"^ImportError: attempted relative import with no known parent",
                 "it has a relative import, which works only in its package: take that line out"},
    MachineFault{"^ImportError: cannot import name '(batched|pairwise|sumprod)'",
                 "it uses {}, which this Python is too old for: install a newer one"},
    MachineFault{"^jugbase cannot run it: (.*)", "{}"}};

// `class Solution(object)` is how LeetCode's editor starts a solution in Python 2.
constexpr std::string_view kSignsOf2 =
    R"(^\s*print\s+[^\s(=]|\b(raw_input|xrange)\s*\(|\bfractions\b.*\bgcd\b|^(import|from) Queue\b)"
    R"(|^\s*class\s+Solution\s*\(\s*object\s*\))";
constexpr std::string_view kSignsOf3 =
    R"(\bf["']|->|\b(nonlocal|dataclass)\b|\bdef .*\w: *(int|bool)\b)";

constexpr Language kDeclaration{
    .name = "Python",
    .extensions = ".py",
    .syntax = {"#", R"(""")", R"(""")"},
    .tools = R"(^(python|pypy)[\d.]*$)",
    .locate = locate,
    .compile = kCheckSyntax,
    .run = "python3 {source}",
    .dialects = kDialects,
    .finish = add_driver,
    .slow = true,
    .known_good = "print(1)\n",
    .machine_faults = kMachineFaults,
    .older = &kPython2,
    .older_signs = kSignsOf2,
    .newer_signs = kSignsOf3,
    .imports = R"(^\s*(?:import\s+(.*)|from\s+(\.+\s+import.*|\S+)))",
    .package_index = "__init__",
    .support_files = R"(^__init__\.py$)",
    .caller = {.file = "caller.py",
               .adapt = [](Sources&, const Definition& function) { return function.name; },
               .is_whole_program = is_whole_program,
               .known_good = "def JUGBASE_CALL(x, y, target): return True\n"}};

constexpr Language as_version_2(Language old) {
  old.version_marker = "python2";
  old.compile = "python2 -m py_compile {solution}";
  old.run = "python2 {source}";
  old.dialects = {};
  old.finish = [](Build& build, const BuildContext& context) {
    add_path(build, context);
    add_native_driver(build, context);
  };
  old.older = nullptr;
  return old;
}

}  // namespace jugbase::python

constinit const jugbase::Language jugbase::kPython = python::kDeclaration;
constinit const jugbase::Language jugbase::kPython2 = python::as_version_2(python::kDeclaration);
