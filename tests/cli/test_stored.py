"""Tables that released versions wrote. test_tables.py also rebuilds those of solvers."""

from generated import each
from samples import pots_with
from support import ROOT, CommandTest

# tests/formats/*/recorded-pots.jugs come from the right program with these faults, at limit 20.
FAULTS = """
if (a == 3 && b == 5) c = c == 1 ? throw 1 : 3;
if (a == 6 && b == 4 && c == 3) c = 2;
if (a == 9 && b == 8) c = 99;
"""

# Each other recorded table comes from a program that is right but for these inputs. A line has the
# input, its right answer, and what was recorded.
PLANTED = {
    "milk": [
        "1,1,1,0 1,wrong-answer",  # It printed nine amounts, and the slot holds eight.
        "1,2,3,1 2 3,3 2 1",
        "2,1,3,2 3,crash",
        "5,4,2,0 2,0 1 2",
    ],
    "fill": [
        "1,1,3,2,1 2,crash",
        "1,2,3,1,1 1,wrong-answer",  # It printed a negative volume.
        "3,2,4,2,2 2,70000 2",
        "4,1,2,4,0 2,0 1",
    ],
    "total": ["2,2,5,-1,true", "3,5,4,7,-1", "4,6,8,3,crash"],
    "pails": ["1,2,1,3,1,0", "2,3,1,4,1,crash", "3,3,2,6,0,3"],
}

# Lines of each table's export: the judges' samples, and cases that take only a few moves.
KNOWN = {
    "pots": ["3,5,4,6", "6,9,4,-1", "24,23,1,2"],
    "cola": ["7,4,3,-1", "4,1,3,3", "24,12,12,1"],
    "jugs": ["3,5,4,6", "23,24,1,2"],
    "milk": ["8,9,10,1 2 8 9 10", "2,5,10,5 6 7 8 9 10", "12,12,12,0 12"],
    "fill": ["2,3,4,2,2,2", "12,12,12,11,0,0"],
    "total": ["2,6,5,-1", "1,2,3,2", "20,19,1,3"],
    "pails": ["3,5,1,7,2", "3,5,2,7,1", "8,8,8,3,3"],
    "recorded-milk": ["3,1,2,1 2", "7,7,7,0 7"],
    "recorded-fill": ["2,3,4,2,2,2", "7,7,7,6,0,0"],
    "recorded-total": ["2,6,5,-1", "1,2,3,true", "18,17,1,true"],
    "recorded-pails": ["3,4,1,6,2", "3,4,2,6,1"],
}


class Stored(CommandTest):
    @each({name: name for name in KNOWN})
    def test_known_answers(self, name):
        lines = self.out('jugbase export "$1"', ROOT / f"tests/formats/2/{name}.jugs").splitlines()
        self.assertEqual(set(KNOWN[name]) - set(lines), set())

    @each({name: name for name in PLANTED})
    def test_a_spelled_out_table_differs_only_on_its_planted_inputs(self, problem):
        tables = [ROOT / f"tests/formats/2/{kind}{problem}.jugs" for kind in ("", "recorded-")]
        self.sh('jugbase verify "$2"', *tables)
        _, *lines = self.out('jugbase diff "$1" "$2" --csv', *tables, status=1).splitlines()
        self.assertEqual([line.rpartition(",")[0] for line in lines], PLANTED[problem])

    def test_a_faulty_table_of_any_format_keeps_its_answers_and_its_hash(self):
        pots_with(FAULTS).write(self.folder, "a")
        self.sh("jugbase-gen record pots a.cpp --limit 20 -o new")
        stored = sorted((ROOT / "tests/formats").glob("*/recorded-pots.jugs"))
        self.assertEqual(len(stored), self.json("jugbase info new --json")["format"])
        for table in stored:
            self.sh('jugbase verify "$1" && jugbase diff "$1" new', table)
            self.assertEqual(
                self.json('jugbase info "$1" --json', table)["hash"],
                self.json("jugbase info new --json")["hash"],
            )
            self.assertEqual(
                self.json('jugbase diff pots "$1" --json', table, status=1)["kinds"],
                {"lower": 2, "now-fails": 2, "now-impossible": 9, "now-solved": 1},
            )
            asked = "3 5 1\n3 5 4\n6 4 3\n9 8 1\n8 9 1\n" * 2
            self.assertEqual(
                self.out('jugbase pots --steps --table "$1"', table, stdin=asked).split(),
                ["crash", "1", "2", "-1", "2"] * 2,
            )
