"""`record`, `diff`, `stats` and the ranges of `export`."""

import collections
import csv
import io
import os
import pty
import subprocess
import xml.etree.ElementTree as ElementTree

from generated import each
from support import CommandTest

# A program that looks its answers up in a dictionary, for a judge that may send several cases.
PROGRAM = """import sys
numbers = list(map(int, sys.stdin.read().split()))[{skip}:]
answers = {answers}
for case in zip(*[iter(numbers)] * {fields}):
    if any(case):
        print(answers[case] or 1 / 0)
"""

# The limit, and for each planted input what the program prints (nothing is a crash) and its row.
PLANTED = {
    "pots": (
        5,
        {(3, 5, 4): ("impossible", "6,-1,now-impossible"), (5, 1, 1): ("", "1,crash,now-fails")},
    ),
    "cola": (9, {(4, 1, 3): ("5", "3,5,higher"), (7, 4, 3): ("1", "-1,1,now-solved")}),
    "jugs": (
        5,
        {
            (2, 3, 3): ("fill A\nempty A\nfill B\nsuccess", "1,3,higher"),
            (3, 5, 3): ("fill A\nsuccess", "2,1,lower"),
            (4, 5, 1): ("success", "2,invalid-moves,now-fails"),
        },
    ),
    "milk": (4, {(1, 1, 1): ("1", "0 1,1,changed"), (4, 3, 2): ("0 1 2", "0 2,0 1 2,changed")}),
    "fill": (
        4,
        {
            (2, 3, 4, 2): ("3 2", "2 2,3 2,higher"),
            (3, 2, 4, 2): ("1 2", "2 2,1 2,lower"),
            (4, 1, 2, 4): ("0 1", "0 2,0 1,other-amount"),
        },
    ),
    "total": (
        5,
        {(2, 2, 5): ("true", "-1,true,now-solved"), (3, 5, 4): ("false", "7,-1,now-impossible")},
    ),
    "pails": (3, {(1, 2, 1, 3): ("0", "1,0,lower"), (3, 3, 2, 6): ("3", "0,3,higher")}),
}

PROBLEMS = {name: name for name in PLANTED}


class Comparing(CommandTest):
    def exported(self, table, ranges=""):
        """Each input, with the columns of its answer."""
        header, *rows = csv.reader(io.StringIO(self.out(f"jugbase export {table} {ranges}")))
        fields = len(header) - (2 if header[-1] == "amount" else 1)
        return {tuple(map(int, row[:fields])): row[fields:] for row in rows}

    def record(self, problem, limit, name, planted):
        cases = list(self.exported("truth"))
        lines = "".join(" ".join(map(str, case)) + "\n" for case in cases)
        ask = f"while read case; do jugbase {problem} $case --table truth; echo =; done"
        printed = self.out(ask, stdin=lines)
        answers = dict(zip(cases, printed.split("\n=\n")))
        answers.update((case, output) for case, (output, _) in planted.items())
        program = PROGRAM.format(skip=int(problem == "fill"), answers=answers, fields=len(cases[0]))
        (self.folder / f"{name}.py").write_text(program)
        self.sh(f"jugbase-gen record {problem} {name}.py --limit {limit} -o {name}")

    @each(PROBLEMS)
    def test_diff_finds_exactly_the_planted_inputs(self, problem):
        limit, planted = PLANTED[problem]
        self.sh(f"jugbase-gen build {problem} --limit {limit} -o truth")
        self.record(problem, limit, "right", {})
        self.record(problem, limit, "wrong", planted)
        self.sh("jugbase diff truth right && jugbase verify wrong")

        expected = [f"{','.join(map(str, case))},{row}" for case, (_, row) in planted.items()]
        header, *rows = self.out("jugbase diff truth wrong --csv", status=1).splitlines()
        self.assertEqual((header.split(",")[-3:], rows), (["old", "new", "kind"], expected))
        between = self.json("jugbase diff right wrong --json", status=1)
        self.assertEqual([tuple(found["input"]) for found in between["examples"]], list(planted))
        self.assertEqual(between["kinds"], collections.Counter(row.split(",")[-1] for row in rows))
        self.assert_stats_count_the_export("wrong", problem)

    def test_the_map_marks_folded_inputs(self):
        self.sh("jugbase-gen build fill --limit 4 -o truth")
        self.record("fill", 4, "wrong", PLANTED["fill"][1])
        self.sh("jugbase diff truth wrong --svg map.svg", status=1)
        boxes = ElementTree.parse(self.folder / "map.svg").iter("{http://www.w3.org/2000/svg}rect")
        squares = [box.attrib for box in boxes if box.get("width") == "150.0"]
        marked = {(float(box["x"]) // 150 + 1, 4 - float(box["y"]) // 150) for box in squares}
        self.assertEqual(marked, {(2, 3), (3, 2), (4, 1)})

    def test_record_names_the_limit_that_fits(self):
        # 74 ** 4 is the last fourth power below 30 million.
        self.assertIn("--limit 74 fits", self.error("jugbase-gen record fill a.py -o t"))

    def assert_stats_count_the_export(self, table, problem):
        ratings = {
            case: str(len(answer[0].split())) if problem == "milk" else answer[0]
            for case, answer in self.exported(table).items()
        }
        counts = collections.Counter(ratings.values())
        numbers = [(list(case), int(text)) for case, text in ratings.items() if text.isdigit()]
        hardest = sorted(numbers, key=lambda rated: -rated[1])[:10]
        self.assertEqual(
            self.json(f"jugbase stats {table} --json"),
            {
                "inputs": len(ratings),
                "impossible": counts.pop("-1", 0),
                "histogram": counts,
                "hardest": [{"input": case, "answer": rating} for case, rating in hardest],
            },
        )

    @each(PROBLEMS)
    def test_stats_agrees_with_counting_the_export(self, problem):
        for limit in 2, 5, 13:
            self.sh(f"jugbase-gen build {problem} --limit {limit} -o t")
            self.assert_stats_count_the_export("t", problem)

    def test_stats_of_pots(self):
        stats = self.json("jugbase stats pots --json")
        self.assertEqual((stats["impossible"], stats["histogram"]["1"]), (181046, 19900))
        self.assertEqual(stats["hardest"][0], {"input": [99, 100, 50], "answer": 196})

    @each(PROBLEMS)
    def test_ranges_choose_lines_of_the_whole_export(self, problem):
        self.sh(f"jugbase-gen build {problem} --limit 9 -o t")
        whole = self.exported("t")
        for ranges, chosen in [
            ("7", lambda a, b, c: a == 7),
            ("3..8 .. 2", lambda a, b, c: 3 <= a <= 8 and c == 2),
            ("5.. ..6", lambda a, b, c: a >= 5 and b <= 6),
        ]:
            expected = [(case, answer) for case, answer in whole.items() if chosen(*case[:3])]
            self.assertTrue(expected)
            self.assertEqual(list(self.exported("t", ranges).items()), expected)

    def test_wrong_ranges(self):
        for ranges, cause in [
            ("1-20", "not a range"),
            ("0..5", "not a range"),
            ("1...5", "not a range"),
            ("99999999999", "not a range"),
            ("''", "not a range"),
            ("9..3", "empty"),
            ("1 2 3 4", "A B C"),
            ("3 1..101", "--limit 101"),
        ]:
            self.assertIn(cause, self.error(f"jugbase export pots {ranges}"), ranges)

    def test_progress_shows_on_a_terminal_only(self):
        # Nothing reads the output at first, so the export cannot end before it has taken long.
        command = "jugbase export pots | (sleep 0.3; wc -l)"
        self.assertEqual(self.sh(command).stderr, "")
        reader, terminal = pty.openpty()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, terminal)
        options = {"env": self.env, "stdout": subprocess.DEVNULL, "stderr": terminal}
        subprocess.run(["bash", "-c", f"{command}; echo done >&2"], check=True, **options)
        self.assertIn(b"left: exporting", os.read(reader, 4096))
