"""A solution is never blamed for the machine, and toolchains work as people install them."""

import os
import shutil
import sys
from pathlib import Path

from generated import each
from support import SOLUTIONS, CommandTest
from toolchains import require, works

# For each judge: a case, the sum of the numbers in its input, and an output worked out by hand.
JUDGES = {
    "poj3414": ("3 5 3", 11, "1\\nFILL(1)"),
    "pour1": ("5 2 3", 11, "2"),
    "uva571": ("3 5 5", 13, "fill B\\nsuccess"),
    "zoj1005": ("3 5 5", 13, "fill B\\nsuccess"),
    "poj1606": ("3 5 5", 13, "fill B\\nsuccess"),
    "leetcode365": ("3 5 4", 12, "true"),
    "usaco620": ("14 50 2 32", 98, "18"),
    "hdu1495": ("4 1 3", 8, "3"),
    "boj2251": ("8 9 10", 27, "1 2 8 9 10"),
    "milk3": ("8 9 10", 27, "1 2 8 9 10"),
    "p1215": ("8 9 10", 27, "1 2 8 9 10"),
    "uva10603": ("2 3 4 2", 12, "2 2"),
}

# Each prints OUTPUT if the numbers that it reads add up to SUM.
C = """#include <stdio.h>
int main(void) {
  int sum = 0, n;
  while (scanf("%d", &n) == 1) sum += n;
  if (sum == SUM) puts("OUTPUT");
  return 0;
}"""
SCRIPT = """const words = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);
if (words.reduce((sum, word) => sum + Number(word), 0) === SUM) console.log("OUTPUT");"""
PROGRAMS = {
    "c": C,
    "cpp": C,
    "py": 'import sys\nif sum(map(int, sys.stdin.read().split())) == SUM: print("OUTPUT")',
    "java": """public class Main {
  public static void main(String[] arguments) {
    int sum = 0;
    for (java.util.Scanner in = new java.util.Scanner(System.in); in.hasNextInt();) {
      sum += in.nextInt();
    }
    if (sum == SUM) System.out.println("OUTPUT");
  }
}""",
    "js": SCRIPT,
    "ts": SCRIPT.replace("(sum, word)", "(sum: number, word: string)"),
    "go": """package main
import "fmt"
func main() {
  sum := 0
  for n := 0; ; sum += n { if _, end := fmt.Scan(&n); end != nil { break } }
  if sum == SUM { fmt.Println("OUTPUT") }
}""",
    "rs": """fn main() {
  let text = std::io::stdin().lines().map(|line| line.unwrap() + " ").collect::<String>();
  let sum: i32 = text.split_whitespace().map(|word| word.parse::<i32>().unwrap()).sum();
  if sum == SUM { println!("OUTPUT"); }
}""",
    "pas": """var total, n: longint;
begin
  total := 0;
  while not seekeof do begin read(n); total := total + n end;
  if total = SUM then writeln('OUTPUT')
end.""",
}

# A source that needs what is not installed, and the name that the report must give.
MISSING = {
    "c": ("#include <no_such_thing.h>\nint main(void) { return 0; }", "no_such_thing.h"),
    "py": ("import no_such_thing\n", "no_such_thing"),
    "java": ("import no.such.Thing;\nclass A { public static void main() {} }", "no.such"),
    "js": ("require('no-such-thing');", "no-such-thing"),
    "go": ('package main\nimport "example.org/no/thing"\nfunc main() { thing.Do() }', "no/thing"),
    "rs": ("use no_such_thing::Thing;\nfn main() {}", "no_such_thing"),
    "pas": ("uses NoSuchThing;\nbegin end.", "NoSuchThing"),
}

# These only look like it.
SLIPS = {
    "java_case": ("a.java", 'class A { public static void main(String[] a) { system.out.f(); } }'),
    "java_library": ("a.java", "import java.utl.*;\nclass A {}"),
    "java_method": ("a.java", "class A { Object f(java.util.Queue<A> q) { return q.getFirst(); }}"),
    "python_3": ("a.py", "class Solution(object): pass\nprint(f'{1 // 0}')"),
    "rust_library": ("a.rs", "use std::colections::HashMap;\nfn main() {}"),
    "python_words": ("a.py", "raise ModuleNotFoundError(\"No module named 'numpy'\")"),
}

PYTHON_2_FUNCTION = """class Solution(object):
    def canMeasureWater(self, x, y, z):
        unit = min(n for n in range(1, x + 1) if x % n == y % n == 0 and all(
            x % m or y % m for m in range(n + 1, x + 1)))
        return z <= x + y and z / unit * unit == z
"""

READS = """#include <stdio.h>
int main(void) {{ puts(fopen("{}", "r") ? "read" : "1"); return 0; }}
"""


def program(extension, total=4, output="1"):
    """By default, for the case 2 1 1 of cola."""
    return PROGRAMS[extension].replace("SUM", str(total)).replace("OUTPUT", output)


class Judged(CommandTest):
    needs_memcheck = False

    def report(self, name, source, arguments="cola --case '2 1 1'", status=0):
        (self.folder / name).write_text(source)
        problem, _, options = arguments.partition(" ")
        return self.json(f"jugbase-gen test {problem} {name} --json {options}", status=status)

    def keep_only(self, *tools):
        folder = self.folder / "only"
        folder.mkdir()
        for tool in "jugbase-gen", "bash", *tools:
            (folder / tool).symlink_to(shutil.which(tool, path=self.env["PATH"]))
        self.env["PATH"] = str(folder)


class EveryJudge(Judged):
    @each({extension: extension for extension in PROGRAMS})
    def test_takes_a_right_program(self, extension):
        require(self, f".{extension}")
        for judge, (case, total, output) in JUDGES.items():
            output = output.replace("\\n", "'#10'") if extension == "pas" else output
            source = program(extension, total, output)
            report = self.report(f"a.{extension}", source, f"{judge} --case '{case}'")
            self.assertEqual((report["verdict"], report["checked"]), ("no-fault-found", 1), judge)


class Blame(Judged):
    @each({extension: (extension, *rest) for extension, rest in MISSING.items()})
    def test_a_missing_package_is_named(self, missing):
        extension, source, name = missing
        require(self, f".{extension}")
        report = self.report(f"a.{extension}", source, status=2)
        self.assertRegex(report["message"], f"{name}.*neither")

    @each(SLIPS)
    def test_a_slip_is_still_the_solutions(self, slip):
        require(self, Path(slip[0]).suffix)
        self.assertIn(self.report(*slip, status=1)["verdict"], ["compile-error", "crash"])

    def test_a_compiler_that_fails_everything(self):
        self.put_on_path("fpc", "#!/bin/sh\necho 'error: its licence has expired'; exit 1")
        report = self.report("a.pas", "begin writeln(1) end.", status=2)
        self.assertRegex(report["message"], "known-good Pascal.*\n.*licence has expired")

    def test_a_runtime_that_cannot_start(self):
        options = "cola --case '2 1 1' --run 'java -Xss9999g -cp {program} Main'"
        report = self.report("a.java", program("java"), options, status=2)
        self.assertRegex(report["message"], "known-good Java(.|\n)*Java Virtual Machine")

    def test_of_an_unknown_language_only_isolation_can_be_suspected(self):
        (self.folder / "table").write_text("1\n")
        options = f"cola --case '2 1 1' --run 'cat {self.folder}/table'"
        self.assertIn("--unconfined", self.report("a.any", "", options, status=1)["notes"][-1])
        self.report("a.any", "", options + " --unconfined")

    def test_python_2_is_tried_where_it_is_installed(self):
        if not works("python2 -c pass"):
            self.skipTest("there is no python2")
        report = self.report("a.py", PYTHON_2_FUNCTION, "leetcode365 --limit 3")
        self.assertEqual(report["checked"], 27)
        self.assertIn("run by python2", report["notes"][-1])

    def test_python_2_is_asked_for_unless_it_passes_under_3(self):
        self.put_on_path("python2", "#!/bin/sh\nexit 127")
        report = self.report("a.py", PYTHON_2_FUNCTION, "leetcode365 --limit 3", status=2)
        self.assertIn("python2", report["message"])
        right = PYTHON_2_FUNCTION.replace("z / unit", "z // unit")
        self.assertEqual(self.report("a.py", right, "leetcode365 --limit 3")["checked"], 27)

    def test_recursion_through_a_cache_passes_or_is_not_run(self):
        source = """class Solution:
    def canMeasureWater(self, x, y, target):
        down = cache(lambda depth: depth == 0 or down(depth - 1))
        return down(12000)
"""
        capped = sys.version_info[:2] in [(3, 12), (3, 13)]
        report = self.report("a.py", source, "leetcode365 --case '1 1 1'", status=2 * capped)
        self.assertEqual("use 3.11" in report["message"], capped)

    def test_a_language_without_a_caller_gets_no_advice_that_cannot_work(self):
        for name in "a.kt", "a.md":
            source = "fun canMeasureWater(x: Int, y: Int, t: Int) = true"
            message = self.report(name, source, "leetcode365", status=2)["message"]
            self.assertRegex(message, "no caller for its language.*Go")
            self.assertNotIn("--", message)

    def test_limits_that_are_a_guess_say_so(self):
        (self.folder / "a.c").write_text(program("c", 27, "1 2 8 9 10"))
        for judge, is_guess in ("milk3", True), ("p1215", False):
            text = self.out(f"jugbase-gen test {judge} a.c --case '8 9 10'")
            self.assertEqual("our own guess" in text, is_guess)

    def test_java_runs_the_class_that_its_file_is_named_after(self):
        main = 'class {} {{ public static void main(String[] a) {{ System.out.println({}); }} }}\n'
        self.report("halve.java", main.format("Cup", 7) + main.format("halve", 1))

    def test_javascript_has_the_judges_stack_and_its_way_to_read(self):
        require(self, ".js")
        deep = "const down = (n) => n && 0 + down(n - 1); down(200000); console.log(2);"
        self.report("a.js", deep, "pour1 --case '5 2 3'")
        source = program("js", 3, "0 1").replace("(0,", "('dev/stdin',")
        self.report("a.js", source, "boj2251 --case '1 1 1'")

    def test_cpp_of_any_standard(self):
        source = '#include <cstdio>\nint main() { if consteval {} return puts("1") < 0 * 1uz; }'
        self.assertEqual(self.report("a.cpp", source)["checked"], 1)


class Toolchains(Judged):
    @each({"links": "--symlinks", "copies": "--copies"})
    def test_an_active_venv_has_its_packages(self, how):
        self.sh(f"python3 -m venv --without-pip {how} env")
        (next(self.folder.glob("env/lib/*/site-packages")) / "cups.py").write_text("POURS = 1")
        self.env["PATH"] = f"{self.folder}/env/bin:{self.env['PATH']}"
        self.report("a.py", "import cups\nprint(cups.POURS)")

    @each({"python3": "py", "gcc": "c", "node": "js", "javac": "java", "go": "go"})
    def test_a_shim_that_needs_its_managers_files(self, extension):
        require(self, f".{extension}")
        tool = {"py": "python3", "c": "gcc", "js": "node", "java": "javac", "go": "go"}[extension]
        (self.folder / "choice").write_text(shutil.which(tool))
        self.put_on_path(tool, f'#!/bin/sh\nexec "$(cat {self.folder}/choice)" "$@"')
        self.report(f"a.{extension}", program(extension))

    def test_clang_alone_serves_with_its_sanitizers(self):
        require(self, "clang --version")
        self.keep_only("clang", "clang++")
        report = self.report("a.cpp", (SOLUTIONS / "cola/bfs.cpp").read_text(), "cola --limit 5")
        self.assertEqual((report["checked"], report["sanitized"]), (10, 10))

    def test_ccache_in_a_command_is_passed_over(self):
        command = "--compile 'ccache gcc {source} -o {program}'"
        self.report("a.c", program("c"), f"cola --case '2 1 1' {command}")

    def test_mono_runs_isolated(self):
        require(self, "mcs --version")
        commands = "--compile 'mcs -out:{program} {source}' --run 'mono {program}'"
        source = "class A { static void Main() { System.Console.WriteLine(1); } }"
        self.report("a.cs", source, f"cola --case '2 1 1' {commands}")

    def test_a_tool_opens_nothing_that_only_lies_beside_it(self):
        home = self.folder / "home"
        for part in "bin", "conf", "include", "lib", "share":
            (home / part).mkdir(parents=True)
            (home / part / "marks").write_text("private")
        for tool, body in ("gcc", f'{shutil.which("gcc")} "$@"'), ("starter", '"$@"'):
            (home / "bin" / tool).write_text(f"#!/bin/sh\nexec {body}")
            (home / "bin" / tool).chmod(0o755)
        self.env["PATH"] = f"{home}/bin:{self.env['PATH']}"
        for part in os.listdir(home):
            source = READS.format(home / part / "marks")
            self.report("a.c", source, "cola --case '2 1 1' --run 'starter {program}'")
        self.report("a.c", source, "cola --case '2 1 1' --unconfined", status=1)
