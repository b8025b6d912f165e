"""What people type before they have read the manual."""

import re

from support import SOLUTIONS, CommandTest


class FirstTries(CommandTest):
    needs_memcheck = False

    def test_a_suggested_command_works(self):
        for typed, answer in [
            ("jugbase 3 5 4", "6\nFILL(2)"),
            ("jugbase 8 5 3 4", "6 moves"),
            ("jugbase-gen 3 5 4", "6\nFILL(2)"),
            ("jugbase cola 8 5 3 --states", "16 states"),
            ("jugbase solve 8 5 3 4", "6 moves"),
        ]:
            self.assertIn(answer, self.out(self.error(typed).splitlines()[-1]), typed)

    def test_solve_takes_what_was_meant(self):
        for typed in "--jugs 3,5 --goal 4", "pots 3 5 4 --explain", "3 5 4", "3,5 --goal 4":
            self.assertIn(": 6 moves", self.out(f"jugbase-gen solve {typed}"))

    def test_solve_says_which_rules_it_assumed(self):
        solve = "jugbase-gen solve --jugs 8,5,3 --goal 4,4,0"
        for view in "", "--all", "--states", "--graph", "--svg -", "--json 2>&1":
            self.assertIn("with a tap and a drain", self.out(f"{solve} {view}"))
        [option] = re.findall(r"--start [\d,]+", self.out(solve))
        self.assertRegex(self.out(f"{solve} {option}"), "7 moves\n.*no tap")

    def test_empty_jugs_with_no_tap_get_a_hint(self):
        self.assertIn("add --tap", self.out("jugbase-gen solve --jugs 4,3 --start 0,0 --goal 2"))

    def test_a_picture_is_never_misnamed(self):
        self.assertIn("--svg needs its FILE", self.error("jugbase pots 3 5 4 --svg --explain"))
        for command in "jugbase-gen solve 3 5 4", "jugbase pots 3 5 4", "jugbase diff cola cola":
            self.assertIn("use --svg x.svg", self.error(f"{command} --svg x.PNG"))
            self.assertRegex(self.out(f"{command} --svg -"), r"(?s)^<svg.*</svg>\n$")
        self.assertEqual([path.name for path in self.folder.iterdir()], ["tmp"])

    def test_a_query_draws_the_vessels(self):
        self.assertIn("6. POUR(2,1)", self.out("jugbase pots 3 5 4 --svg -"))
        self.assertIn("multiple of 3", self.out("jugbase pots 6 9 4 --svg -"))

    def test_given_cases_show_the_output_of_a_right_program(self):
        test = 'jugbase-gen test cola "$1" --case'
        for cases, shown in ("4 1 3", "on 4 1 3"), ("7 4 3 4 1 3", "on those 2 inputs"):
            report = self.out(f"{test} '{cases}'", SOLUTIONS / "cola/formula.py")
            self.assertRegex(report, f"{shown}\n  its output is right:\n(    NO\n)?    3\n")


class Discovery(CommandTest):
    def complete(self, line):
        script = """source <("$1" --completion); COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                    "_$1" "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}" """
        return self.out(script, *line.split(" ")).split()

    def test_completion(self):
        self.sh("touch pots.cpp mine.jugs")
        for line, words in [
            ("jugbase po", ["pots", "poj3414", "pour1", "poj1606"]),
            ("jugbase ver", ["verify"]),
            ("jugbase hdu1495 4 1 3 --ex", ["--explain"]),
            ("jugbase diff pots mi", ["mine.jugs", "milk", "milk3"]),
            ("jugbase pots --table mi", ["mine.jugs"]),
            ("jugbase-gen build a", ["all"]),
            ("jugbase-gen build pots --solver ", ["bfs", "reference", "formula"]),
            ("jugbase-gen test pots po", ["pots.cpp"]),
            ("jugbase-gen solve --st", ["--start", "--states"]),
        ]:
            self.assertCountEqual(self.complete(line), words, line)

    def test_every_help_fits_in_80_columns(self):
        for program in "jugbase", "jugbase-gen":
            for command in self.complete(f"{program} "):
                text = self.out(f"{program} {command} --help")
                self.assertLessEqual(max(map(len, text.splitlines())), 80, text)
