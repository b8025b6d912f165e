import csv
import io
import math

from support import ROOT, CommandTest


class Tables(CommandTest):
    def test_info(self):
        info = self.json("jugbase info cola --json")
        self.assertEqual((info["problem"], info["limit"], info["inputs"]), ("cola", 100, 4950))
        self.assertRegex(info["solver_version"], r"^\d+\.\d+\.\d+")

    def test_verify_names_the_inputs_affected(self):
        self.sh("jugbase verify pots && jugbase-gen build pots --limit 20 -o t")
        table = bytearray((self.folder / "t").read_bytes())
        table[-1] ^= 1
        (self.folder / "t").write_bytes(table)
        self.assertIn("from 1 17 to 20 20", self.out("jugbase verify t", status=1))
        self.assertEqual(
            self.json("jugbase verify t --json", status=1)["damage"][0]["first"], [1, 17]
        )
        self.assertEqual(self.out("jugbase pots 3 5 4 --steps --table t"), "6\n")
        self.assertIn("damaged", self.error("jugbase diff t t"))

        self.sh(self.error("jugbase stats t").splitlines()[-1])
        self.sh("jugbase verify t && echo >> t")
        self.assertIn("appended", self.out("jugbase verify t", status=1))

    def test_files_that_are_not_the_table(self):
        self.sh("jugbase-gen build cola -o cola; echo hello > text; : > empty; mkfifo pipe")
        for name, cause in [
            ("nothing", "No such file"),
            ("text", "not a jugbase table"),
            ("empty", "cut short"),
            ("tmp", "not a regular file"),
            ("pipe", "not a regular file"),
            ("cola", "for cola, not for pots"),
        ]:
            self.assertIn(cause, self.error(f"jugbase pots 3 5 4 --table {name}"))
        self.assertIn("cannot be compared", self.error("jugbase diff pots cola"))

    def test_export_has_every_input_in_order(self):
        def pours(s, n):
            units = s // math.gcd(s, n)
            return units - 1 if units % 2 == 0 else -1

        expected = [
            [str(x) for x in (s, n, s - n, pours(s, n))] for s in range(2, 101) for n in range(1, s)
        ]
        rows = list(csv.reader(io.StringIO(self.out("jugbase export cola"))))
        self.assertEqual(rows, [["S", "N", "M", "steps"], *expected])

        self.sh("jugbase-gen build fill --limit 4 && jugbase-gen build milk --limit 10")
        self.assertIn("\n2,3,4,2,2,2\n", self.out("jugbase export fill"))
        self.assertIn("\n8,9,10,1 2 8 9 10\n", self.out("jugbase export milk"))

    def test_stored_tables_of_every_released_format_still_open_whole(self):
        stored = sorted((ROOT / "tests/formats").glob("*/*.jugs"))
        self.assertGreaterEqual(len(stored), 5)
        for table in stored:
            info = self.json('jugbase info "$1" --json', table)
            if info["recorded"]:
                continue
            self.sh(
                f"jugbase-gen build {info['problem']} --limit {info['limit']} --solver reference -o t"
            )
            self.sh('jugbase verify "$1" && cmp <(jugbase export "$1") <(jugbase export t)', table)
