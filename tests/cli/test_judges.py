"""The samples, hashes and input formats of the judges that have no shipped sample programs."""

import hashlib
import itertools

from generated import each
from support import CommandTest

VALID = {
    "pots": "3 5 4\n",
    "cola": "7 4 3\n4 1 3\n0 0 0\n",
    "jugs": "3 5 4\n5 7 3\n",
    "fill": "1\n2 3 4 200\n",
    "pails": "100 100 100 200\n",
    "pour1": "2\n5\n2\n3\n2\n3\n40000\n",
}

INVALID = [
    ("pots", "3 5 4", "no line end"),
    ("pots", "3  5 4\n", "line 1"),
    ("pots", "3 5 4\r\n", "line 1"),
    ("pots", "03 5 4\n", "line 1"),
    ("pots", "3 5 4\n\n", "line 2"),
    ("pots", "3 5 4\n3 5 4\n", "at most 1"),
    ("pots", "3 5 6\n", "C is 6"),
    ("pots", "101 5 4\n", "A is 101"),
    ("pots", "", "no case"),
    ("cola", "7 4 3\n", "0 0 0"),
    ("cola", "7 4 3\n0 0 0\n1\n", "line 3"),
    ("cola", "7 4 4\n0 0 0\n", "N + M"),
    ("fill", "2\n2 3 4 2\n", "count"),
    ("p1215", "21 1 1\n", "at most 20"),
    ("pails", "1 1 1 201\n", "M is 201"),
    ("pour1", "1\n5 2 3\n", "line 2"),
    ("pour1", "101\n" + "1\n" * 303, "at most 100"),
]

# It tries the two ways of pouring, and has a fault on request.
POUR1 = """#include <stdio.h>
int walk(int from, int to, int c) {
  for (int moves = 1, x = from, y = 0; moves < 2 * (from + to); ++moves) {
    if (x == c || y == c) return moves;
    int poured = x < to - y ? x : to - y;
    if (x == 0) x = from; else if (y == to) y = 0; else x -= poured, y += poured;
  }
  return -1;
}
int main(void) {
  int count, a, b, c;
  for (scanf("%d", &count); count-- && scanf("%d %d %d", &a, &b, &c) == 3;) {
    int one = walk(a, b, c), other = walk(b, a, c);
    printf("%d\\n", FAULT ? 0 : one < 0 || (other > 0 && other < one) ? other : one);
  }
  return 0;
}
"""

WRONG = {
    "milk": ("print(1, 2, 8, 10)", "8 9 10", "reaches 9", "0     1     9"),
    "fill": ("print(0, 0)", "2 3 4 2", "reaches 2", "2     0     2"),
    "pails": ("print(32)", "14 50 2 32", "reaches 14", "14     0"),
    "total": ("print('false')", "3 5 8", "reaches 8", "3     5"),
}


class Judges(CommandTest):
    def digest(self, command, *ranges):
        cases = itertools.product(*(range(1, last + 1) for last in ranges))
        text = "".join(" ".join(map(str, case)) + "\n" for case in cases)
        return hashlib.sha256(self.out(command, stdin=text).encode()).hexdigest()

    def test_total(self):
        self.sh("jugbase-gen build total --limit 50")
        cases = "3 5 4\n1 2 3\n34 5 6\n2 6 5\n6 9 5\n3 5 11\n6 7 20\n"
        self.assertEqual(self.out("jugbase leetcode365", stdin=cases), "true\n" * 3 + "false\n" * 4)
        self.assertEqual(
            self.digest("jugbase total", 50, 50, 50),
            "eea2000e769e9e89185b936ffa6abe14ac7dafee4bda09175d653893063a8547",
        )
        self.assertEqual(self.out("jugbase total 3 5 8 --steps"), "2\n")
        self.assertIn("hold only 8", self.out("jugbase total 3 5 11 --explain"))

    def test_pails_is_shipped(self):
        self.assertEqual(self.out("jugbase usaco620 14 50 2 32"), "18\n")
        self.assertEqual(
            self.digest("jugbase pails", 20, 20, 20, 40),
            "6e88c02dd06be77e525b51d0dbfcb67eb10524d57942aa249f22dae204ce80a1",
        )
        self.assertEqual(self.out("jugbase pails 100 100 100 200"), "0\n")
        self.sh("jugbase-gen build pails -o new && jugbase diff pails new")

    def test_pour1_reads_the_pots_table(self):
        self.assertEqual(self.out("jugbase pour1", stdin=VALID["pour1"]), "2\n-1\n")
        (self.folder / "a.c").write_text(POUR1.replace("FAULT", "0"))
        said = self.out("jugbase-gen record pour1 a.c --limit 10 -o t && jugbase diff pots t")
        self.assertIn(f"no place for {10**3 - 715} inputs", said)

    def test_pour1_is_tested_up_to_its_own_limit(self):
        (self.folder / "a.c").write_text(POUR1.replace("FAULT", "0"))
        report = self.json("jugbase-gen test pour1 a.c --count 150 --json")
        self.assertEqual((report["verdict"], report["total"]), ("no-fault-found", 40000**3))
        (self.folder / "a.c").write_text(POUR1.replace("FAULT", "(c > a && c > b)"))
        report = self.json("jugbase-gen test pour1 a.c --count 150 --json", status=1)
        self.assertEqual(report["smallest"]["input"], [1, 1, 2])

    def test_only_the_right_word_passes_for_yes_or_no(self):
        for case, output, status in [
            ("3 5 4", "true", 0),
            ("3 5 4", "false", 1),
            ("2 6 5", "false", 0),
            ("2 6 5", "true", 1),
            ("3 5 4", "True", 2),
            ("3 5 4", "6", 2),
        ]:
            self.sh(f"jugbase-gen check total <(echo {case}) <(echo {output})", status=status)

    @each({name: name for name in [*VALID, "milk", "total"]})
    def test_the_validator_accepts_what_cases_writes(self, problem):
        validate = f"jugbase-gen check {problem} --validate"
        self.sh(validate, stdin=VALID.get(problem, "8 9 10\n"), status=42)
        self.sh(f"jugbase-gen cases {problem} set --count 7")
        inputs = list(self.folder.glob("set/*.in"))
        self.assertEqual(len(inputs), 7)
        for path in inputs:
            self.sh(f'{validate} < "$1"', path, status=42)
            self.sh(f'jugbase-gen check {problem} "$1" "$2"', path, path.with_suffix(".out"))

    def test_the_validator_names_the_cause(self):
        for problem, text, cause in INVALID:
            said = self.sh(f"jugbase-gen check {problem} --validate", stdin=text, status=43).stderr
            self.assertIn(cause, said, text)

    @each({name: (name, *wrong) for name, wrong in WRONG.items()})
    def test_a_report_shows_the_pours_that_were_missed(self, wrong):
        problem, source, case, target, levels = wrong
        (self.folder / "a.py").write_text(source)
        report = self.out(f"jugbase-gen test {problem} a.py --case '{case}'", status=1)
        self.assertRegex(report, rf"{target}:\n(.+\n)+.* {levels}\n\n")

    def test_hints(self):
        self.assertIn("--case '3 5 4'", self.error("jugbase-gen test pots a.cpp --case 3 5 4"))
        said = self.sh("touch a.in; jugbase-gen check pots --validate a.in", status=3).stderr
        self.assertIn("standard input", said)
        self.assertIn("pots", self.error("jugbase jugs 4 3 2"))
