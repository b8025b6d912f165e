"""Solutions to LeetCode 365, which are functions."""

import itertools
import math
from pathlib import Path

from generated import each
from support import SOLUTIONS, CommandTest
from toolchains import require

RIGHT = {
    "c": ("a.c", (SOLUTIONS / "total/solution.c").read_text()),
    "cpp": (
        "a.cpp",
        """static const auto fast = [] { ios::sync_with_stdio(false); return 0; }();
class Solution {
 public:
  int calls = 0;
  bool canMeasureWater(int x, int y, int target) {
    cout << "debug" << endl;
    printf("%d\\n", x);
    return ++calls == 1 && target <= x + y && target % __gcd(x, y) == 0;
  }
};
int main() { return 1; }""",
    ),
    "python": (
        "a.py",
        """class Solution:
    def canMeasureWater(self, x: int, y: int, target: int) -> bool:
        print("debug")
        seen: Set[int] = {0}
        queue = deque([0])
        while queue:
            total = queue.popleft()
            for after in total + x, total - x, total + y, total - y:
                if 0 <= after <= x + y and after not in seen:
                    seen.add(after)
                    queue.append(after)
        return target in seen and target % math.gcd(x, y) == pow(0, 1, 2)
""",
    ),
    "java": (
        "a.java",
        """class Solution {
  public boolean canMeasureWater(int x, int y, int target) {
    System.out.println("debug");
    List<Pair<Integer, Integer>> jugs = new ArrayList<>(List.of(new Pair<>(x, y)));
    int unit = BigInteger.valueOf(jugs.get(0).getKey()).gcd(BigInteger.valueOf(y)).intValue();
    return target <= x + y && target % unit == 0;
  }
}""",
    ),
    "javascript": (
        "a.js",
        """const gcd = (a, b) => b ? gcd(b, a % b) : a;
var canMeasureWater = function(x, y, target) {
  console.log("debug");
  const queue = new Queue([x]).enqueue(y);
  unit = gcd(queue.dequeue(), queue.front());
  return target <= x + y && target % unit === 0 && queue.size() === 1;
};
module.exports = canMeasureWater;  // no line end""",
    ),
    "typescript": (
        "a.ts",
        """function canMeasureWater(x: number, y: number, target: number): boolean {
  const gcd = (a: number, b: number): number => b ? gcd(b, a % b) : a;
  console.log("debug");
  return target <= x + y && target % gcd(x, y) === 0;
};""",
    ),
    "go": (
        "a.go",
        """func canMeasureWater(x int, y int, target int) bool {
    fmt.Println("debug")
    unit := new(big.Int).GCD(nil, nil, big.NewInt(int64(x)), big.NewInt(int64(y)))
    return target <= x + y && target % int(unit.Int64()) == 0
}""",
    ),
    "rust": (
        "a.rs",
        """impl Solution {
    pub fn can_measure_water(x: i32, y: i32, target: i32) -> bool {
        println!("debug");
        target <= x + y && target % Self::gcd(x, y) == 0
    }
    fn gcd<'a>(a: i32, b: i32) -> i32 { if b == 0 { a } else { Self::gcd(b, a % b) } }
}""",
    ),
}

JAVA_GCD = "int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }"
ANSWER = "t <= x + y && t % gcd(x, y) == 0"
PYTHON_ANSWER = "t <= x + y and t % gcd(x, y) == 0"
SCRIPT_GCD = "const gcd = (a, b) => b ? gcd(b, a % b) : a;\n"

# Right ones, as repositories keep them.
KEPT = {
    "cpp_namespace_and_lost_header": (
        "a.cpp",
        f"""#include "../common/leetcode.h"
namespace p365 {{ struct Jugs {{ bool canMeasureWater(int x, int y, int t); }}; }}
bool p365::Jugs::canMeasureWater(int x, int y, int t) {{ return {ANSWER}; }}""",
    ),
    "cpp_free_function_and_rare_header": (
        "a.cpp",
        f"bool canMeasureWater(int x, int y, int t) {{ regex rare; return {ANSWER}; }}",
    ),
    "python_dataclass_and_other_names": (
        "a.py",
        f"""from __future__ import annotations
from dataclasses import dataclass
from fractions import gcd
from lost_helpers import (
    ListNode,
)
@dataclass
class State:
    level: int
class Jugs:
    def can_measure_water(self, x, y, t): return {PYTHON_ANSWER}
print(Jugs().can_measure_water(3, 5, 4))
exit()
""",
    ),
    "python_whole_program": (
        "a.py",
        f"""import sys
from math import gcd
def canMeasureWater(case):
    x, y, t = case
    return {PYTHON_ANSWER}
for line in sys.stdin: print(str(canMeasureWater(map(int, line.split()))).lower())
""",
    ),
    "java_package_and_inner_class": (
        "a.java",
        f"""// class Decoy {{
package site.medium;
public class Jugs {{
  public static void main(String[] arguments) {{ new java.util.Scanner(System.in).nextInt(); }}
  private class Second {{
    private boolean canMeasureWater(int x, int y, int t) {{ return {ANSWER}; }}
  }}
  {JAVA_GCD}
}}""",
    ),
    "javascript_module": (
        "a.js",
        f"""import assert from "assert";
import {{
  inspect as show,
}} from "util";
{SCRIPT_GCD}
export function canMeasureWater(x, y, t) {{ process.stdout.write(show(x)); return {ANSWER}; }}
assert(canMeasureWater(3, 5, 4));
test("it", () => {{ throw 1; }});
export default canMeasureWater;""",
    ),
    "javascript_class": (
        "a.js",
        f"{SCRIPT_GCD}class Solution {{ canMeasureWater(x, y, t) {{ return {ANSWER}; }} }}",
    ),
    "typescript_module": (
        "a.ts",
        f"{SCRIPT_GCD}export const canMeasureWater = (x: number, y, t) => {ANSWER};",
    ),
    "go_test_file": (
        "a_test.go",
        f"""package p365

import (
    "testing"

    "example.org/check"
)

func TestIt(t *testing.T) {{ check.True(t, CanMeasureWater(3, 5, 4)) }}
func main() {{}}
func CanMeasureWater(x, y, t int) bool {{ return {ANSWER} }}
func gcd(a, b int) int {{ if b == 0 {{ return a }}; return gcd(b, a % b) }}""",
    ),
    "rust_module": (
        "a.rs",
        f"""use crate::Solution;
fn gcd(a: i32, b: i32) -> i32 {{ if b == 0 {{ a }} else {{ gcd(b, a % b) }} }}
impl Solution {{ fn can_measure_water(x: i32, y: i32, t: i32) -> bool {{ {ANSWER} }} }}
fn main() {{ panic!(); }}
#[cfg(test)]
mod tests {{ use elsewhere::*; }}""",
    ),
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

    @each(RIGHT)
    def test_a_right_solution_is_taken_as_pasted(self, sample):
        require(self, Path(sample[0]).suffix)
        report = self.report(*sample, "--limit 12", 0)
        self.assertEqual((report["checked"], report["total"]), (12**3, 12**3))
        runner = "fresh" if sample[0] == "a.go" else "fast"
        self.assertEqual((report["runner"], report["notes"]), (runner, []))
        self.assertEqual(len(report["unproved"]), 1)

    @each(KEPT)
    def test_a_solution_is_taken_as_a_repository_keeps_it(self, sample):
        name, source = sample
        require(self, Path(name).suffix)
        self.assertEqual(self.report(name, source, "--limit 3", 0)["checked"], 27)
        wrong = source.replace("t <= x + y", "t < x + y")
        self.assertEqual(self.report(name, wrong, "--limit 3", 1)["smallest"]["input"], [1, 1, 2])

    def test_a_site_library_is_provided_or_asked_for(self):
        require(self, ".js")
        source = f"{SCRIPT_GCD}var canMeasureWater = (x, y, t) => new Deque() && {ANSWER};"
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
