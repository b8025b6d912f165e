"""Each obligation of a proof, with real processes: a fault that only it finds, and its absence."""

import json
import os
import shutil
import signal
import time
import unittest

from generated import each
from samples import Sample
from support import SANITIZED, SOLUTIONS, CommandTest

COLA = """#include <stdio.h>
#include <stdlib.h>
{before}
int gcd(int a, int b) {{ return b ? gcd(b, a % b) : a; }}
int main(void) {{
  int s, n, m;
  while (scanf("%d %d %d", &s, &n, &m) == 3{end}) {{
    int units = s / gcd(n, m);
    {code}
    if (units % 2) puts("NO"); else printf("%d\\n", units - 1);
  }}
  return 0;
}}
"""
CODE_LINE = 9

PYTHON_COLA = """import math, sys
for line in sys.stdin:
    s, n, m = map(int, line.split())
    if s == 0: break
    units = s // math.gcd(n, m)
    {}
    print("NO" if units % 2 else units - 1)
"""

FUNCTION = """#include <stdbool.h>
int gcd(int a, int b) {{ return b ? gcd(b, a % b) : a; }}
bool canMeasureWater(int x, int y, int t) {{
  {}
  return t <= x + y && t % gcd(x, y) == 0;
}}
"""

# Right code that could mislead memcheck, or keep its unoptimised build from linking.
HARMLESS = {
    "large_frame": ("", "volatile char big[16 << 20]; big[s] = 1; if (!big[s]) return 1;"),
    "inline": ("inline int same(int x) { return x; }", "units = same(units);"),
    "padding": ("struct P { char c; int i; } kept;", "struct P p; p.c = p.i = 1; kept = p;"),
}


def cola(code="", before="", end=" && s"):
    return COLA.format(code=code, before=before, end=end)


class ProofTest(CommandTest):
    def report(self, name, source, arguments, status):
        (self.folder / name).write_text(source)
        problem, _, options = arguments.partition(" ")
        return self.json(f"jugbase-gen test {problem} {name} --json {options}", status=status)

    def hide_valgrind(self):
        tools = self.folder / "tools"
        tools.mkdir()
        for tool in "gcc", "jugbase-gen", "bash":
            (tools / tool).symlink_to(shutil.which(tool, path=self.env["PATH"]))
        self.env["PATH"] = str(tools)


class Obligations(ProofTest):
    def test_a_proof_lists_what_passed_and_leaves_nothing(self):
        (self.folder / "a.c").write_text(cola())
        text = self.out("jugbase-gen test cola a.c --budget 0")
        self.assertIn("a.c: correct on all 4,950 inputs\n", text)
        for check in "alone", "plain processes", "long runs", "sanitizers", "memcheck":
            self.assertIn(check, text)
        self.assertNotIn("unproved", text)

    def test_without_valgrind_nothing_in_c_is_correct(self):
        self.hide_valgrind()
        report = self.report("a.c", cola(), "cola --budget 0", 0)
        self.assertEqual((report["verdict"], report["checked"]), ("no-fault-found", 4950))
        self.assertRegex("\n".join(report["unproved"]), r"\A.*memcheck.*needs valgrind.*\Z")
        self.assertIn("needs valgrind", self.out("jugbase-gen test cola a.c a.c --budget 0"))

    def test_what_cannot_be_checked_is_not_owed_and_is_named(self):
        (self.folder / "a.c").write_text(cola())
        self.sh("gcc -O2 a.c -o program")
        for solution in "program", "a.c --compile 'gcc -static {source} -o {program}' --count 9":
            report = self.json(f"jugbase-gen test cola {solution} --budget 0 --json")
            self.assertEqual(len(report["unproved"]), solution != "program")
            self.assertIn("neither the sanitizers nor memcheck", report["notes"][-1])

    def test_a_case_that_comes_twice(self):
        source = cola("if (asked[n][m]++) units += 1;", "char asked[101][101];")
        report = self.report("a.c", source, "cola", 1)
        self.assertEqual(report["smallest"]["cases"], [[2, 1, 1]] * 2)

    def test_a_hang_on_the_second_case_on_any_number_of_threads(self):
        source = cola("static int cases; for (volatile int on = ++cases == 2; on;) {}")
        report = self.report("a.c", source, "cola -j 4", 1)
        self.assertEqual((report["verdict"], len(report["smallest"]["cases"])), ("time-limit", 2))

    def test_a_fault_that_the_driver_hides(self):
        source = cola('if (s == 7 && !getenv("LD_PRELOAD")) units = 2;')
        for options in "", "--fresh":
            report = self.report("a.c", source, f"cola {options}", 1)
            self.assertEqual(report["smallest"]["cases"], [[7, 1, 6]])
            self.assertEqual((report["smallest_proven"], report["runner"]), (True, "fresh"))

    def test_a_fault_that_only_the_driver_shows_is_none(self):
        source = cola('if (s == 7 && getenv("LD_BIND_NOW")) units = 2;')
        report = self.report("a.c", source, "cola --limit 9", 0)
        self.assertEqual((report["checked"], report["runner"]), (36, "fresh"))
        self.assertEqual(len(report["unproved"]), 1)

    def test_unset_memory_whatever_it_is_compared_with(self):
        source = cola("volatile int marks[9]; if (marks[4] == 987654321) puts(\"\");")
        report = self.report("a.c", source, "cola --limit 9", 1)
        self.assertEqual(report["verdict"], "undefined-behaviour")
        self.assertEqual(report["smallest"]["cases"], [[2, 1, 1]])
        self.assertRegex(report["smallest"]["cause"], f"^a.c:{CODE_LINE}: .*never given a value")

    def test_unset_memory_that_later_cases_or_an_optimiser_would_hide(self):
        heap = "static int* seen; if (!seen) seen = malloc(4); "
        heap += 'if (units % 2 == 0 && *seen == 77) puts(""); *seen = 0;'
        scalar = 'int unset; if (s == 99) unset = 7; if (unset == 7) puts("");'
        for source in cola(heap), cola(scalar, '#pragma GCC optimize("O2")'):
            report = self.report("a.c", source, "cola --limit 9", 1)
            self.assertRegex(report["smallest"]["cause"], f"^a.c:{CODE_LINE}: ")

    def test_a_function_that_is_wrong_only_on_its_first_call(self):
        code = "static int calls; if (calls++ == 0 && x > 2 && t > 2) return t > x + y;"
        report = self.report("a.c", FUNCTION.format(code), "leetcode365 --limit 100", 1)
        self.assertEqual(report["smallest"]["cases"], [[3, 1, 3]])

    @each(HARMLESS)
    def test_memcheck_passes(self, harmless):
        before, code = harmless
        report = self.report("a.c", cola(code, before), "cola --limit 4", 0)
        self.assertEqual(report["unproved"], ["the other inputs: --limit leaves them out"])

    def test_an_order_of_strings_that_only_some_hash_seeds_give(self):
        source = PYTHON_COLA.format("units += s > 3 and hash('jug') % 5 == 0")
        smallest = self.report("a.py", source, "cola", 1)["smallest"]
        self.assertEqual(smallest["input"], [4, 1, 3])
        self.assertIn("PYTHONHASHSEED", smallest["cause"])
        self.assertEqual(self.json(smallest["command"] + " --json", status=1)["smallest"], smallest)

    def test_a_program_that_takes_the_closing_zeros_for_a_case(self):
        for source, verdict, words in [
            (cola(end="").replace("s / gcd(n, m)", "s / gcd(n, m + !s)"), "bad-format", "answers"),
            (cola(end=""), "crash", "fails on"),
        ]:
            report = self.report("a.c", source, "cola", 1)
            self.assertEqual((report["verdict"], report["smallest"]["input"]), (verdict, [2, 1, 1]))
            self.assertIn(f"it {words} the closing 0 0 0", report["notes"][-1])

    def test_a_programs_words_are_not_the_machines_fault(self):
        for words in "No space left on device", "Killed signal terminated program":
            report = self.report("a.py", f"print({words!r})", "cola --limit 3", 1)
            self.assertEqual(report["verdict"], "bad-format")
            report = self.report("a.c", f"#error {words}", "cola", 1)
            self.assertEqual(report["verdict"], "compile-error")

    def test_the_slowest_input_is_named(self):
        source = PYTHON_COLA.format("if (s, n) == (9, 2): sum(range(10**7))")
        report = self.report("a.py", source, "cola --limit 12 --budget 0", 0)
        self.assertEqual(report["slowest_input"], [9, 2, 7])
        self.assertGreaterEqual(report["slowest_seconds"], 0.03)


@unittest.skipIf(SANITIZED, "too slow")
class Budget(ProofTest):
    def test_a_function_that_hangs_as_the_budget_ends(self):
        source = FUNCTION.format("for (volatile int on = x == 9 && y == 4 && t == 6; on;) {}")
        report = self.report("a.c", source, "leetcode365 --budget 2", 1)
        self.assertEqual((report["verdict"], report["smallest"]["cases"]),
                         ("time-limit", [[9, 4, 6]]))

    def test_what_is_left_is_listed(self):
        report = self.json('jugbase-gen test fill "$1" --budget 2 --json',
                           SOLUTIONS / "fill/dijkstra.py")
        self.assertRegex(report["unproved"][0],
                         f"^inputs alone: time ran out, after [0-9,]+ of {200**4:,} inputs$")

    def interrupt(self, ready, *arguments):
        process = self.start("jugbase-gen", "test", *arguments, "--json", "--budget", "0")
        while not ready():
            self.assertIsNone(process.poll())
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        return json.loads(process.stdout.read())

    def test_ctrl_c_names_the_case_that_is_running(self):
        mark = self.folder / "mark"
        hang = f'if (s == 9 && n == 4) {{ fopen("{mark}", "w"); pause(); }}'
        (self.folder / "a.c").write_text(cola(hang, "#include <unistd.h>"))
        self.sh("gcc a.c -o program")
        report = self.interrupt(mark.exists, "cola", "program", "--limit", "9", "-j", "1",
                                "--unconfined", "--fresh")
        self.assertEqual(report["verdict"], "no-fault-found")
        self.assertIn("had not finished 9 4 5", report["notes"][0])

    def test_ctrl_c_during_the_checked_build_gives_what_the_plain_one_has_shown(self):
        slow = "#ifdef __SANITIZE_ADDRESS__\n" + "".join(
            f"int f{n}(int* p) {{ return p[p[{n}]] + p[1] * p[2]; }}\n" for n in range(4000)
        ) + "#endif"
        (self.folder / "a.c").write_text(cola("", slow))
        start = []

        def has_run_a_while():
            if not start and list(self.temporary.glob("*/plain-f*")):
                start.append(time.monotonic())
            return start and time.monotonic() > start[0] + 0.5

        report = self.interrupt(has_run_a_while, "cola", "a.c")
        self.assertEqual(report["verdict"], "no-fault-found")
        self.assertIn("inputs alone with the sanitizers: interrupted", report["unproved"])
        self.assertEqual(os.listdir(self.temporary), [])

    def test_a_terminal_shows_a_fault_before_it_is_shrunk(self):
        Sample("pots/walks.c", {"  return 0;": "  return sizes[1] > 30;"}).write(self.folder, "a")
        text = self.out("script -qec 'jugbase-gen test pots a.c' /dev/null", status=1)
        self.assertRegex(text, r"crash on \d+ \d+ \d+, so far(.|\n)*on 31 1 1, the smallest that")
