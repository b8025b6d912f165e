"""A fault that first shows on a large input is reported on a small one.

With --count, the sweep from the smallest input stops long before these faults, so only the
shrinker can find them.
"""

import itertools
import math
import unittest

from samples import Sample
from support import SANITIZED, CommandTest


def moves_one_way(a, b, goal):
    """The length of the plan that jugs/one_way.c prints."""
    in_a = in_b = moves = 0
    while goal not in (in_a, in_b):
        poured = min(in_a, b - in_b)
        if in_a == 0:
            in_a = a
        elif in_b == b:
            in_b = 0
        else:
            in_a, in_b = in_a - poured, in_b + poured
        moves += 1
    return moves


def first_jug_with_more_moves_than(moves):
    # A plan fills A at most b times and empties B at most a times, and pours once after each.
    return next(
        b
        for b in itertools.count(moves // 4)
        for a in range(b, 0, -1)
        if math.gcd(a, b) == 1 and any(moves_one_way(a, b, c) > moves for c in range(1, b + 1))
    )


@unittest.skipIf(SANITIZED, "too slow")
class SmallArray(CommandTest):
    def assert_shrinks(self, sample, smallest_capacity):
        source = sample.write(self.folder, "a")
        report = self.json(
            f'jugbase-gen test {sample.problem} "$1" --count 200 --json', source, status=1
        )
        capacity = max(report["smallest"]["input"][: 3 if sample.problem == "fill" else 2])
        self.assertGreaterEqual(capacity, smallest_capacity)
        self.assertLessEqual(capacity, 1.1 * smallest_capacity)
        self.assertFalse(report["smallest_proven"])
        return report

    def test_for_the_moves_of_jugs(self):
        edits = {
            "int main": "#include <assert.h>\nint moves[500];\nint main",
            "int in_a = 0,": "int count = 0, in_a = 0,",
            "if (in_a == 0)": "assert(count < 500); moves[count++] = in_a; if (in_a == 0)",
        }
        report = self.assert_shrinks(
            Sample("jugs/one_way.c", edits), first_jug_with_more_moves_than(500)
        )
        self.assertEqual(report["verdict"], "crash")

    def test_for_the_amounts_of_fill(self):
        # The second jug comes to hold 24 only if it and the third are that large.
        edits = {"        seen.add(levels)": "        seen.add(levels); ([0] * 24)[levels[1]]"}
        report = self.assert_shrinks(Sample("fill/dijkstra.py", edits), 24)
        self.assertIn("IndexError", report["smallest"]["errors"])
