"""Solutions that are not in C or C++, and the options for testing a class."""

import csv
import io
import re
from pathlib import Path

from generated import each
from samples import Sample, pots_inputs, pots_with
from support import AWKWARD_NAME, SOLUTIONS, CommandTest
from toolchains import LANGUAGES, languages_with, works

PYTHON_READ = "a, b, c = map(int, input().split())"
JAVA_READ = "c = in.nextInt();"
JAVA_MAIN = "public static void main(String[] arguments) {"
JAVA_ANSWER = "System.out.println(count + routes[x][y]);"
WITHOUT_TOOLS = 'gen=$(command -v jugbase-gen); PATH=$PWD "$gen"'


def python(edits, imports="sys"):
    header = f"import {imports}\nfrom collections"
    return Sample("pots/bfs.py", {"from collections": header, **edits})


def java(edits, members=""):
    main = f"{members}\n{JAVA_MAIN[:-1]} throws Exception {{"
    imports = "import java.io.*; import java.util"
    return Sample("pots/homework-3.java", {JAVA_MAIN: main, "import java.util": imports, **edits})


# In a fresh process, these programs are wrong only on 2 1 2. If the effect of `change` lasts into
# another case, they are right on 2 1 2 and wrong on the others.
def python_leaving(imports, changed, change):
    code = f"if ({changed}) != ((a, b, c) == (2, 1, 2)): c = 999\n    {change}"
    return python({PYTHON_READ: f"{PYTHON_READ}\n    {code}"}, imports)


def java_leaving(members, changed, change):
    code = f"if (({changed}) != (a == 2 && b == 1 && c == 2)) c = 999; {change};"
    return java({JAVA_READ: JAVA_READ + code}, members)


PUT_BACK = {
    "python_global": python_leaving("sys", "'X' in globals()", "globals()['X'] = 1"),
    "python_module": python_leaving("math", "math.pi == 3", "math.pi = 3"),
    "python_late_import": python_leaving("sys", "'wave' in sys.modules", "__import__('wave')"),
    "python_builtin": python_leaving("builtins", "abs is len", "builtins.abs = len"),
    "python_recursion_limit": python_leaving(
        "sys", "sys.getrecursionlimit() == 5000", "sys.setrecursionlimit(5000)"
    ),
    "python_context": python_leaving(
        "decimal", "decimal.getcontext().prec == 5", "decimal.getcontext().prec = 5"
    ),
    "java_static": java_leaving("static int runs;", "runs > 0", "++runs"),
    "java_nested_static": java_leaving(
        "static class Memo { static final List<Integer> ALL = new ArrayList<>(); }",
        "!Memo.ALL.isEmpty()",
        "Memo.ALL.add(a)",
    ),
    "java_stream": java_leaving("", "System.err == System.out", "System.setErr(System.out)"),
}

# No driver can undo these changes. Each comes with words from the note that says so.
LASTING = {
    "python_umask": (python_leaving("os", "os.umask(0o123) == 0o123", "pass"), "system call"),
    "python_file": (
        python_leaving("os", "os.path.exists('memo')", "open('memo', 'w')"),
        "writes to a file",
    ),
    "java_property": (
        java_leaving("", 'System.getProperty("x") != null', 'System.setProperty("x", "")'),
        "System.setProperty",
    ),
    "java_locale": (
        java_leaving("", "Locale.getDefault() == Locale.ITALY", "Locale.setDefault(Locale.ITALY)"),
        "Locale.setDefault",
    ),
    "java_file": (
        java_leaving("", 'new File("memo").exists()', 'new File("memo").createNewFile()'),
        "writes to a file",
    ),
}

HABITS = {
    "python_open_0": python({"input()": "open(0).read()"}),
    "python_buffers": python(
        {
            "input()": "sys.stdin.buffer.readline()",
            'print("impossible")': r'sys.stdout.buffer.write(b"impossible\n")',
        }
    ),
    "python_descriptors": python(
        {
            "input()": "os.read(0, os.fstat(0).st_size)",
            'print("impossible")': r'os.write(1, b"impossible\n")',
        },
        "os",
    ),
    "python_exit": python({"return\n": "exit()\n", '"impossible")': '"impossible"); sys.exit(0)'}),
    "python_main_guard": python({"\nmain()": '\nif __name__ == "__main__":\n    main()'}),
    "python_thread_for_a_deeper_stack": python(
        {
            PYTHON_READ: f"{PYTHON_READ}; deep = lambda n: n and deep(n - 1); deep(20_000)",
            "\nmain()": "\nsys.setrecursionlimit(10**6)\nthreading.stack_size(64 << 20)\n"
            "threading.Thread(target=main).start()",
        },
        "sys, threading",
    ),
    "python_closed_streams": python(
        {"\nmain()": "\nmain(); sys.stdin.close(); sys.stdout.close()"}
    ),
    "python_prints_at_exit": python({"\nmain()": "\natexit.register(main)"}, "atexit"),
    "java_exit": java({"return;": "System.exit(0);"}),
    "java_exit_under_a_catch": java(
        {"return;": 'try { System.exit(0); } catch (Throwable all) { System.out.print("?"); }'
         " return;"}
    ),
    "java_closed_streams": java(
        {JAVA_READ: JAVA_READ + "in.close();", "return;": "System.out.close(); return;"}
    ),
    "java_descriptors": java(
        {
            "System.in": "new FileInputStream(FileDescriptor.in)",
            "System.out": "new PrintStream(new FileOutputStream(FileDescriptor.out))",
        }
    ),
    "java_thread_for_a_deeper_stack": java(
        {"String[] names": 'new Thread(null, Pots::solve, "", 1 << 26).start(); }\n'
         "static void solve() { String[] names"}
    ),
}

WITH_FILES = {
    "python": Sample("milk/files.py", {}),
    # A function puts the globals, and so the open file, in a cycle.
    "python_with_a_function": Sample("milk/files.py", {"seen = ": "def f(): pass\nseen = "}),
    "java": Sample("milk/milk3.java", {}),
}

# Each prints the right answer to 2 1 2, or seems to, and a judge would still refuse it.
ON_2_1_2 = "if (a == 2 && b == 1 && c == 2) "
PYTHON_ON_2_1_2 = "\n            if (a, b, c) == (2, 1, 2): "
BAD_ENDINGS = {
    "python_status": python({'sep="\\n")': f'sep="\\n"){PYTHON_ON_2_1_2}exit(3)'}),
    "python_message": python({'sep="\\n")': f'sep="\\n"){PYTHON_ON_2_1_2}exit("done")'}),
    "python_unflushed": python({'sep="\\n")': f'sep="\\n"){PYTHON_ON_2_1_2}os._exit(0)'}, "os"),
    "java_exception": java({"return;": ON_2_1_2 + "throw new Error(); return;"}),
    "java_unflushed": java(
        {JAVA_ANSWER: ON_2_1_2 + "new PrintWriter(System.out).println(count + routes[x][y]);"
         f" else {JAVA_ANSWER}"}
    ),
}

PYTHON_2 = """{}
a, b, c = map(int, raw_input().split())
print "1\\nFILL(%d)" % (2 / 3 + 1)
"""
DECLARATIONS = ["#!/usr/bin/env python2", '"""\nLANG: PYTHON2\n"""']

AWK = """
function gcd(a, b) { return b ? gcd(b, a % b) : a }
$1 { units = $1 / gcd($2, $3); print (units % 2 ? no : units - 1) }
"""


def count_of_pots(limit):
    return len(list(pots_inputs(limit)))


class Drivers(CommandTest):
    def report(self, sample, options, status=0):
        source = sample.write(self.folder, "a")
        return self.json(f'jugbase-gen test pots "$1" --json {options}', source, status=status)

    def only_2_1_2_fails(self, sample, limit):
        report = self.report(sample, f"--all --limit {limit} -j 1", status=1)
        self.assertEqual(
            (report["smallest"]["input"], report["failures"], report["checked"]),
            ([2, 1, 2], 1, count_of_pots(limit)),
        )
        return report

    @each(PUT_BACK)
    def test_state_neither_hides_a_fault_nor_causes_one(self, sample):
        report = self.only_2_1_2_fails(sample, 6)
        self.assertEqual((report["runner"], report["notes"]), ("fast", []))

    @each(LASTING)
    def test_state_that_would_last_means_fresh_processes(self, lasting):
        sample, why = lasting
        report = self.only_2_1_2_fails(sample, 2)
        self.assertEqual(report["runner"], "fresh")
        self.assertIn(why, report["notes"][0])

    @each(HABITS)
    def test_the_fast_runner_serves(self, sample):
        report = self.report(sample, "--limit 6 --budget 0 -j 1")
        self.assertEqual(
            (report["checked"], report["runner"], report["notes"]), (count_of_pots(6), "fast", [])
        )

    @each(WITH_FILES)
    def test_the_fast_runner_serves_the_judges_files(self, sample):
        source = sample.write(self.folder, "a")
        report = self.json('jugbase-gen test milk3 "$1" --limit 6 --budget 0 --json', source)
        self.assertEqual((report["checked"], report["runner"], report["notes"]), (6**3, "fast", []))

    @each(BAD_ENDINGS)
    def test_a_bad_ending_is_a_fault(self, sample):
        self.assertEqual(self.only_2_1_2_fails(sample, 6)["runner"], "fast")

    def test_a_threads_stack_is_no_deeper_than_it_asked_for(self):
        # Calls through `map` take the thread's own stack in any version of Python.
        deep = "deep = lambda n: n and max(map(deep, [n - 1]))"
        thread = "threading.stack_size(8 << 20); threading.Thread(target=main).start()"
        edits = {
            PYTHON_READ: f"{PYTHON_READ}; {deep}; deep(40_000 * ((a, b, c) == (2, 1, 2)))",
            "\nmain()": f"\nsys.setrecursionlimit(10**6); {thread}",
        }
        report = self.only_2_1_2_fails(python(edits, "sys, threading"), 6)
        self.assertEqual((report["runner"], report["notes"]), ("fast", []))


class Catalog(CommandTest):
    """Each built-in language has samples in tests/languages/, so the generic tests cover it."""

    def listed(self, problem, pattern):
        """The languages that jugbase-gen lists when it refuses a source in an unknown one."""
        (self.folder / "a.unknown").write_text("canMeasureWater")
        message = self.json(f"jugbase-gen test {problem} a.unknown --json", status=2)["message"]
        return re.split(", | or ", re.search(pattern, message)[1])

    def test_each_language_has_samples(self):
        sampled = [language.name for language in LANGUAGES.values()]
        self.assertCountEqual(self.listed("cola", "nor in (.*): give"), sampled)

    def test_each_language_with_a_caller_has_a_function(self):
        sampled = [language.name for language in languages_with("function").values()]
        self.assertCountEqual(self.listed("leetcode365", "only for (.*)"), sampled)


class Languages(CommandTest):
    @each(languages_with("cola_formula"))
    def test_built_in(self, language):
        language.require(self)
        base, gcd = language.cola_formula
        command = 'jugbase-gen test cola "$1" --limit 6 --budget 0 --json'
        self.assertEqual(self.json(command, SOLUTIONS / base)["checked"], 15)
        report = self.json(command, Sample(base, {gcd: "1"}).write(self.folder, "a"), status=1)
        # Two glasses of 2 halve a bottle of 4 in one pour, and it says 3.
        self.assertEqual(report["verdict"], "wrong-answer")
        self.assertEqual(report["smallest"]["input"], [4, 2, 2])
        report = self.json(command, Sample(base, {gcd: ")"}).write(self.folder, "a"), status=1)
        self.assertEqual(report["verdict"], "compile-error")

    def test_a_missing_toolchain_is_named(self):
        for language in LANGUAGES.values():
            (self.folder / language.file_name).write_text(language.program_for())
            report = self.json(f"{WITHOUT_TOOLS} test cola {language.file_name} --json", status=2)
            self.assertEqual(report["verdict"], "not-run")
            self.assertRegex(report["message"], f"needs '?{re.escape(language.tool)}")

    def test_declared_python_2_runs_under_that(self):
        if not works("python2 -c pass"):
            self.skipTest("there is no python2")
        for declaration in DECLARATIONS:
            (self.folder / "a.py").write_text(PYTHON_2.format(declaration))
            report = self.json("jugbase-gen test pots a.py --case '3 5 3' --json")
            self.assertEqual(report["checked"], 1)

    def test_declared_python_2_is_not_run_without_it(self):
        for declaration in DECLARATIONS:
            (self.folder / "a.py").write_text(PYTHON_2.format(declaration))
            report = self.json(f"{WITHOUT_TOOLS} test pots a.py --json", status=2)
            self.assertEqual(report["verdict"], "not-run")
            self.assertIn("needs python2", report["message"])


class OwnCommands(CommandTest):
    def test_run_serves_an_unknown_language_and_the_command_repeats_it(self):
        (self.folder / "a.awk").write_text(AWK)
        command = 'jugbase-gen test cola a.awk --limit 6 --json --run "$1"'
        self.assertEqual(self.json(command, "awk -v 'no=NO' -f {source}")["checked"], 15)
        smallest = self.json(command, "awk -v no=7 -f {source}", status=1)["smallest"]
        self.assertEqual((smallest["input"], smallest["actual"]), ([3, 1, 2], "7\n"))
        self.assertEqual(self.json(smallest["command"] + " --json", status=1)["smallest"], smallest)

    def test_compile_splits_words_as_a_shell_would_but_expands_nothing(self):
        code = r'if (strcmp(WORDS, "$HOME; *")) return 1;'
        pots_with(code).write(self.folder, "a").rename(self.folder / "a.unknown")
        report = self.json(
            'jugbase-gen test pots a.unknown --limit 4 --json --compile "$1"',
            r"""g++ -x 'c++' -DWORDS=\"$HOME;\ *\" {source} -o "{program}" """,
        )
        self.assertEqual((report["checked"], report["runner"]), (count_of_pots(4), "fast"))

    def test_record_and_cases_take_them(self):
        (self.folder / "a.awk").write_text(AWK)
        run = "--run 'awk -v no=7 -f {source}' --limit 4"
        self.sh(f"jugbase-gen record cola a.awk -o t {run}")
        self.assertEqual(self.out("jugbase cola --table t", stdin="3 1 2\n4 1 3\n"), "7\n3\n")
        self.sh(f"jugbase-gen cases cola set --count 1 --against a.awk {run}")
        self.assertEqual((self.folder / "set/against-3-1-2.out").read_text(), "NO\n")

    def test_a_bad_command_is_not_the_solutions_fault(self):
        (self.folder / "a.awk").write_text(AWK)
        for run, cause in [("", "empty"), ("awk '", "not closed"), ("no-such-awk", "PATH")]:
            report = self.json('jugbase-gen test cola a.awk --json --run "$1"', run, status=2)
            self.assertEqual(report["verdict"], "not-run")
            self.assertIn(cause, report["message"])


class Count(CommandTest):
    def setUp(self):
        super().setUp()
        self.log = self.folder / "log"
        code = f'std::ofstream("{self.log}", std::ios::app) << a << " " << b << " " << c << "\\n";'
        self.sh('g++ "$1" -o logs', pots_with(code, headers=["fstream"]).write(self.folder, "a"))

    def tried(self, options):
        """The report, and the inputs that the program says it was given."""
        self.log.write_text("")
        report = self.json(f"jugbase-gen test pots logs --unconfined --json {options}")
        return report, {tuple(map(int, line.split())) for line in self.log.read_text().splitlines()}

    def test_takes_the_same_inputs_of_all_sizes_on_any_number_of_threads(self):
        report, inputs = self.tried("--count 300 -j 1")
        self.assertEqual((report["checked"], len(inputs)), (300, 300))
        self.assertEqual(self.tried("--count 300 -j 5")[1], inputs)
        self.assertLess(self.tried("--count 200 -j 2")[1], inputs)
        self.assertEqual({(max(a, b) - 1) // 10 for a, b, _ in inputs}, set(range(10)))

    def test_says_which_limit_was_covered_completely(self):
        for count in [100, 700]:
            report, inputs = self.tried(f"--count {count}")
            covered = max(next(case for case in pots_inputs(100) if tuple(case) not in inputs)) - 1
            self.assertEqual(report["covered_limit"], covered)
        text = self.out("jugbase-gen test pots logs --unconfined --count 700")
        self.assertIn(f"on 700 of 671,650 inputs, with all up to {covered}\n", text)
        report, _ = self.tried("--count 700 --limit 5")
        self.assertEqual((report["covered_limit"], report["checked"]), (5, count_of_pots(5)))


class Class(CommandTest):
    awkward = f'class/b, "{AWKWARD_NAME}".py'

    def setUp(self):
        super().setUp()
        (self.folder / "class").mkdir()
        right = (SOLUTIONS / "cola/formula.py").read_text()
        for name, text in [
            ("class/a.unknown", "puts 1"),
            (self.awkward, (SOLUTIONS / "cola/parity.py").read_text()),
            ("class/c.py", right),
            ("class/d.py", right),
            ("class/marks.txt", "none yet"),
        ]:
            (self.folder / name).write_text(text)

    def test_an_unknown_file_stops_no_other_and_totals_close_the_rows(self):
        result = self.sh("jugbase-gen test cola class --limit 6", status=2)
        *rows, totals = result.stdout.splitlines()
        self.assertEqual(
            [row.split()[0] for row in rows],
            ["not-run", "wrong-answer", "no-fault-found", "no-fault-found"],
        )
        self.assertRegex(rows[0], "a.unknown .*--compile or --run")
        self.assertCountEqual(
            totals.removeprefix("4 solutions: ").split(", "),
            ["2 no-fault-found", "1 wrong-answer", "1 not-run"],
        )
        self.assertIn("left out, as not programs: class/marks.txt\n", result.stderr)

    def test_csv_has_a_header_and_a_row_each_and_nothing_else(self):
        text = self.out("jugbase-gen test cola class --limit 6 --all --csv", status=2)
        header, *rows = csv.reader(io.StringIO(text), strict=True)
        self.assertEqual(header[:5], ["solution", "verdict", "checked", "total", "smallest"])
        self.assertEqual({len(row) for row in rows}, {len(header)})
        self.assertEqual(
            [row[1:5] for row in rows],
            [["not-run", "0", "15", ""], ["wrong-answer", "15", "15", "6 2 4"]]
            + [["no-fault-found", "15", "15", ""]] * 2,
        )
        self.assertEqual([Path(row[0]).suffix for row in rows], [".unknown"] + [".py"] * 3)
        self.assertTrue(rows[1][0].startswith("class/b, \"我的 $(touch pwned) 'x' <&>"), rows[1][0])
        self.assertNotIn("\x1b", text)

    def test_options_that_clash(self):
        for options in ["--csv --json", "--count 5 --budget 5", "--count 5 --case '2 1 1'"]:
            self.assertIn(options.split()[0], self.error(f"jugbase-gen test cola class {options}"))
