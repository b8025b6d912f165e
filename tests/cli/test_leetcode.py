"""Solutions to LeetCode 365, which are functions."""

import itertools
import math
from pathlib import Path

from generated import each
from support import CommandTest
from toolchains import LANGUAGES, languages_with

REPOSITORY_FUNCTIONS = {
    f"{key}_{Path(name).stem}": (language, name, source)
    for key, language in LANGUAGES.items()
    for name, source in language.repository_functions.items()
}

# Each is a C++ expression, and the same in Python.
FAULTS = {
    "parity": (
        "t <= x + y && (x % 2 || y % 2 || t % 2 == 0)",
        lambda x, y, t: t <= x + y and bool(x % 2 or y % 2 or t % 2 == 0),
    ),
    "no_bound": ("t % gcd(x, y) == 0", lambda x, y, t: t % math.gcd(x, y) == 0),
    "equal_jugs": (
        "x == y ? t == x : t <= x + y && t % gcd(x, y) == 0",
        lambda x, y, t: t == x if x == y else right(x, y, t),
    ),
    "one_input": (
        "(t <= x + y && t % gcd(x, y) == 0) != (x == 61 && y == 37 && t == 83)",
        lambda x, y, t: right(x, y, t) != ((x, y, t) == (61, 37, 83)),
    ),
}


def right(x, y, target):
    return target <= x + y and target % math.gcd(x, y) == 0


def method(body, members=""):
    return f"""class Solution {{
 public:
  {members}
  bool canMeasureWater(int x, int y, int t) {{
    {body}
  }}
}};"""


class Functions(CommandTest):
    def report(self, name, source, options, status):
        (self.folder / name).write_text(source)
        command = f"jugbase-gen test leetcode365 {name} --json --budget 0 {options}"
        return self.json(command, status=status)

    @each(languages_with("function"))
    def test_a_right_solution_is_taken_as_pasted(self, language):
        language.require(self)
        limit = 12 if language.function_runner == "fast" else 5
        report = self.report(language.file_name, language.function, f"--limit {limit}", 0)
        self.assertEqual((report["checked"], report["total"]), (limit**3, limit**3))
        self.assertEqual((report["runner"], report["notes"]), (language.function_runner, []))
        self.assertEqual(len(report["unproved"]), 1)

    @each(REPOSITORY_FUNCTIONS)
    def test_a_solution_is_taken_as_a_repository_keeps_it(self, sample):
        language, name, source = sample
        language.require(self)
        self.assertEqual(self.report(name, source, "--limit 3", 0)["checked"], 27)
        wrong = source.replace("t <= x + y", "t < x + y")
        self.assertEqual(self.report(name, wrong, "--limit 3", 1)["smallest"]["input"], [1, 1, 2])

    def test_a_site_library_is_provided_or_asked_for(self):
        LANGUAGES["javascript"].require(self)
        source = """const gcd = (a, b) => b ? gcd(b, a % b) : a;
var canMeasureWater = (x, y, t) => new Deque() && t <= x + y && t % gcd(x, y) == 0;"""
        (self.folder / "a.js").write_text(source)
        report = self.json("jugbase-gen test leetcode365 a.js --limit 2 --json || [ $? = 2 ]")
        self.assertTrue(report["checked"] == 8 or "npm install" in report["message"], report)

    @each(FAULTS)
    def test_a_fault_is_caught_with_its_smallest_input(self, fault):
        expression, wrong = fault
        inputs = sorted(itertools.product(range(1, 84), repeat=3), key=lambda i: (max(i[:2]), i))
        smallest = next(case for case in inputs if wrong(*case) != right(*case))
        report = self.report("a.cpp", method(f"return {expression};"), "", 1)
        self.assertEqual(report["verdict"], "wrong-answer")
        self.assertEqual(report["smallest"]["cases"], [list(smallest)])
        self.assertTrue(report["smallest_proven"])

    def test_an_uninitialised_visited_array_is_caught(self):
        search = """bool visit(bool* seen, int x, int y, int t, int total) {
    if (total < 0 || total > x + y || seen[total]) return false;
    seen[total] = true;
    return total == t || visit(seen, x, y, t, total + x) || visit(seen, x, y, t, total - x) ||
           visit(seen, x, y, t, total + y) || visit(seen, x, y, t, total - y);
  }"""
        source = method("bool seen[2001];\n return visit(seen, x, y, t, 0);", search)
        report = self.report("a.cpp", source, "--limit 30", 1)
        self.assertEqual(report["smallest"]["input"], [1, 1, 1])
        self.assertRegex(report["smallest"]["cause"], r"^a\.cpp:4: .*bool")

    def test_a_member_that_the_constructor_leaves_unset_is_caught(self):
        body = "return !seen[t] && t <= x + y && t % gcd(x, y) == 0;"
        source = method(body, "bool seen[1001]; Solution() {}")
        report = self.report("a.cpp", source, "--limit 5", 1)
        self.assertRegex(report["smallest"]["cause"], r"^a\.cpp:5: .*bool")

    def test_a_misnamed_function_is_not_accused(self):
        report = self.report("a.py", "class Solution:\n  def measure(): pass", "", 2)
        self.assertIn("must define canMeasureWater", report["message"])

    def test_state_that_only_a_long_process_shows_is_caught(self):
        body = """static int calls = 0;
    return ++calls < 6000 ? t <= x + y && t % gcd(x, y) == 0 : false;"""
        report = self.report("a.cpp", method(body), "--limit 60", 1)
        self.assertEqual(report["verdict"], "wrong-answer")
        self.assertGreaterEqual(len(report["smallest"]["cases"]), 6000)

    def test_a_crash_in_the_pass_is_traced_to_its_input(self):
        body = """if (x == 47 && y == 59 && t == 31) abort();
    return t <= x + y && t % gcd(x, y) == 0;"""
        report = self.report("a.cpp", method(body), "--limit 200", 1)
        self.assertEqual(report["verdict"], "crash")
        self.assertEqual(report["smallest"]["cases"], [[47, 59, 31]])

    def test_all_counts_the_faults(self):
        expression, wrong = FAULTS["parity"]
        inputs = itertools.product(range(1, 21), repeat=3)
        report = self.report("a.cpp", method(f"return {expression};"), "--limit 20 --all", 1)
        self.assertEqual(report["failures"], sum(wrong(*case) != right(*case) for case in inputs))

    def test_errors_keep_their_line_numbers(self):
        report = self.report("a.java", "class Solution {\n  boolean canMeasureWater(\n}", "", 1)
        self.assertIn("a.java:3:", report["message"])
