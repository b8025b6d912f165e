"""Samples of Python. `Language` in tests/cli/toolchains.py explains each name."""

NAME = "Python"
EXTENSION = ".py"
TOOL = "python3"
PROBE = "python3 --version"
DEBIAN_PACKAGES = "python3"
WORKS_BEHIND_A_SHIM = True

PROGRAM = """import sys
if sum(map(int, sys.stdin.read().split())) == SUM: print("OUTPUT")"""

MISSING_IMPORT = "import no_such_thing\n"
MISSING_NAME = "no_such_thing"

OWN_FAULTS = {
    "version_3_only": "class Solution(object): pass\nprint(f'{1 // 0}')",
    "words": 'raise ModuleNotFoundError("No module named \'numpy\'")',
}

PROJECT = {
    "main.py": """from cups import (
  search,
  two,
)
import solution
print(search.pours() * solution.ONE)""",
    "solution.py": "ONE = 1",
    "cups/__init__.py": "from .core import two",
    "cups/core.py": "two = 2",
    "test_main.py": "import main, unittest",
    "cups/search.py": "def pours(): return 1",
}

FUNCTION = """class Solution:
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
"""
FUNCTION_RUNNER = "fast"

REPOSITORY_FUNCTIONS = {
    "dataclass_and_other_names.py": """from __future__ import annotations
from dataclasses import dataclass
from fractions import gcd
from lost_helpers import (
    ListNode,
)
@dataclass
class State:
    level: int
class Jugs:
    def can_measure_water(self, x, y, t): return t <= x + y and t % gcd(x, y) == 0
print(Jugs().can_measure_water(3, 5, 4))
exit()
""",
    "whole_program.py": """import sys
from math import gcd
def canMeasureWater(case):
    x, y, t = case
    return t <= x + y and t % gcd(x, y) == 0
for line in sys.stdin: print(str(canMeasureWater(map(int, line.split()))).lower())
""",
}
