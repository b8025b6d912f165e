"""second_reader.py reads what `jugbase export` prints, which keeps docs/format.md exact."""

from generated import each
from second_reader import Table
from support import ROOT, CommandTest

# Programs that are wrong in many ways, so that their rows are far from regular.
PROGRAM = """import sys
numbers = list(map(int, sys.stdin.read().split()))[{skip}:]
for case in zip(*[iter(numbers)] * {fields}):
    a, b, c, d = (*case, 0)[:4]
    if a:
        assert case[:3] != (1, 2, 2) and case != (5, 2, 3)
        print({answer})
"""
METHOD = """class Solution:
    def canMeasureWater(self, a, b, c):
        assert (a, b, c) != (1, 2, 2)
        return {answer}
"""

# The limit to build at, the limit to record at, and the recorded answer.
PROBLEMS = {
    "pots": (25, 4, "['impossible', -a, 2**31 - b, a * c][(a + b * c) % 4]"),
    "cola": (40, 6, "['NO', a * b, 'no'][c % 3]"),
    "jugs": (25, 4, r"'fill A\nempty A\n' * a + 'fill B\nsuccess'"),
    "milk": (13, 3, "*range(a, -1, -b) if c > 1 else range(3 * a)"),
    "fill": (8, 2, "a * 1000 // d, b - c"),
    "total": (18, 5, "a * b % c < 2"),
    "pails": (6, 2, "abs(d - a * c) if b > 1 else d - 2"),
}
NAMES = {name: name for name in PROBLEMS}


class SecondReader(CommandTest):
    def assert_reads(self, path, problem, recorded):
        table = Table(path.read_bytes())
        self.assertEqual((table.problem, table.recorded), (problem, recorded))
        lines = self.out('jugbase export "$1"', path).splitlines()[1:]
        self.assertEqual(len(lines), self.json('jugbase info "$1" --json', path)["inputs"])
        fields = 4 if problem in ("fill", "pails") else 3
        for line in lines:
            words = line.rstrip(",").split(",")
            self.assertEqual(
                table.answer(*map(int, words[:fields])), " ".join(words[fields:]), line
            )
        return table

    @each(NAMES)
    def test_stored_tables(self, problem):
        for version in 2, 3:
            self.assert_reads(ROOT / f"tests/formats/{version}/{problem}.jugs", problem, False)
        for path in ROOT.glob(f"tests/formats/[23]/recorded-{problem}.jugs"):
            self.assert_reads(path, problem, True)

    @each(NAMES)
    def test_a_fresh_table(self, problem):
        self.sh(f"jugbase-gen build {problem} --limit {PROBLEMS[problem][0]} -o t")
        table = self.assert_reads(self.folder / "t", problem, False)
        if problem in ("pots", "cola", "jugs", "total"):
            case, moves = ((4, 1, 3), 3) if problem == "cola" else ((3, 5, 5), 1)
            self.assertEqual(table.index.answer(*case), moves)

    @each(NAMES)
    def test_a_recorded_table(self, problem):
        _, limit, answer = PROBLEMS[problem]
        program = (METHOD if problem == "total" else PROGRAM).format(
            skip=int(problem == "fill"),
            fields=4 if problem in ("fill", "pails") else 3,
            answer=answer,
        )
        (self.folder / "a.py").write_text(program)
        self.sh(f"jugbase-gen record {problem} a.py --limit {limit} -o t")
        table = self.assert_reads(self.folder / "t", problem, True)
        crashing = (5, 2, 3) if problem == "cola" else (1, 2, 2)
        self.assertEqual(table.answer(*crashing), "crash")
        self.assertGreater(len({cell for row in table.rows for cell in row}), 2)
