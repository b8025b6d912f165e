"""A solution is never blamed for the machine, and toolchains work as people install them."""

import os
import shutil
import sys

from generated import each
from support import SOLUTIONS, CommandTest
from toolchains import LANGUAGES, languages_with, require, works

# For each judge: a case, the sum of the numbers in its input, and an output worked out by hand.
JUDGES = {
    "poj3414": ("3 5 3", 11, "1\nFILL(1)"),
    "pour1": ("5 2 3", 11, "2"),
    "uva571": ("3 5 5", 13, "fill B\nsuccess"),
    "zoj1005": ("3 5 5", 13, "fill B\nsuccess"),
    "poj1606": ("3 5 5", 13, "fill B\nsuccess"),
    "leetcode365": ("3 5 4", 12, "true"),
    "usaco620": ("14 50 2 32", 98, "18"),
    "hdu1495": ("4 1 3", 8, "3"),
    "boj2251": ("8 9 10", 27, "1 2 8 9 10"),
    "milk3": ("8 9 10", 27, "1 2 8 9 10"),
    "p1215": ("8 9 10", 27, "1 2 8 9 10"),
    "uva10603": ("2 3 4 2", 12, "2 2"),
}

C, JAVA, JAVASCRIPT = (LANGUAGES[key] for key in ["c", "java", "javascript"])

# Every language has a source that is nonsense. That is blamed on the solution only if the
# language's known-good program works.
OWN_FAULTS = {
    f"{key}_{name}": (language, source)
    for key, language in LANGUAGES.items()
    for name, source in {"nonsense": ")(", **language.own_faults}.items()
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
    @each(LANGUAGES)
    def test_takes_a_right_program(self, language):
        language.require(self)
        for judge, (case, total, output) in JUDGES.items():
            source = language.program_for(total, output)
            report = self.report(language.file_name, source, f"{judge} --case '{case}'")
            self.assertEqual((report["verdict"], report["checked"]), ("no-fault-found", 1), judge)


class Blame(Judged):
    @each(LANGUAGES)
    def test_a_missing_package_is_named(self, language):
        language.require(self)
        report = self.report(language.file_name, language.missing_import, status=2)
        self.assertRegex(report["message"], f"{language.missing_name}.*neither")

    @each(OWN_FAULTS)
    def test_a_slip_is_still_the_solutions(self, fault):
        language, source = fault
        language.require(self)
        report = self.report(language.file_name, source, status=1)
        self.assertIn(report["verdict"], ["compile-error", "crash"])

    def test_a_compiler_that_fails_everything(self):
        self.put_on_path("fpc", "#!/bin/sh\necho 'error: its licence has expired'; exit 1")
        report = self.report("a.pas", "begin writeln(1) end.", status=2)
        self.assertRegex(report["message"], "known-good Pascal.*\n.*licence has expired")

    def test_a_runtime_that_cannot_start(self):
        options = "cola --case '2 1 1' --run 'java -Xss9999g -cp {program} Main'"
        report = self.report("a.java", JAVA.program_for(), options, status=2)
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
        for name in "a.unknown", "a.md":
            source = "fun canMeasureWater(x: Int, y: Int, t: Int) = true"
            message = self.report(name, source, "leetcode365", status=2)["message"]
            self.assertRegex(message, "no caller for its language.*Go")
            self.assertNotIn("--", message)

    def test_limits_that_are_a_guess_say_so(self):
        (self.folder / "a.c").write_text(C.program_for(27, "1 2 8 9 10"))
        for judge, is_guess in ("milk3", True), ("p1215", False):
            text = self.out(f"jugbase-gen test {judge} a.c --case '8 9 10'")
            self.assertEqual("our own guess" in text, is_guess)

    def test_java_runs_the_class_that_its_file_is_named_after(self):
        main = 'class {} {{ public static void main(String[] a) {{ System.out.println({}); }} }}\n'
        self.report("halve.java", main.format("Cup", 7) + main.format("halve", 1))

    def test_javascript_has_the_judges_stack_and_its_way_to_read(self):
        JAVASCRIPT.require(self)
        deep = "const down = (n) => n && 0 + down(n - 1); down(200000); console.log(2);"
        self.report("a.js", deep, "pour1 --case '5 2 3'")
        source = JAVASCRIPT.program_for(3, "0 1").replace("(0,", "('dev/stdin',")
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

    @each(languages_with("works_behind_a_shim"))
    def test_a_shim_that_needs_its_managers_files(self, language):
        language.require(self)
        (self.folder / "choice").write_text(shutil.which(language.tool))
        self.put_on_path(language.tool, f'#!/bin/sh\nexec "$(cat {self.folder}/choice)" "$@"')
        self.report(language.file_name, language.program_for())

    def test_clang_alone_serves_with_its_sanitizers(self):
        require(self, "clang --version")
        self.keep_only("clang", "clang++")
        report = self.report("a.cpp", (SOLUTIONS / "cola/bfs.cpp").read_text(), "cola --limit 5")
        self.assertEqual((report["checked"], report["sanitized"]), (10, 10))

    def test_ccache_in_a_command_is_passed_over(self):
        command = "--compile 'ccache gcc {source} -o {program}'"
        self.report("a.c", C.program_for(), f"cola --case '2 1 1' {command}")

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
