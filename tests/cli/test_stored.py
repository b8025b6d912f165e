"""Tables that released versions recorded. Those of solvers are in test_tables.py."""

from samples import pots_with
from support import ROOT, CommandTest

# tests/formats/*/recorded-pots.jugs come from the right program with these faults, at limit 20.
FAULTS = """
if (a == 3 && b == 5) c = c == 1 ? throw 1 : 3;
if (a == 6 && b == 4 && c == 3) c = 2;
if (a == 9 && b == 8) c = 99;
"""


class Stored(CommandTest):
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
