"""`solve`, checked by replaying its routes, against published answers and against the tables."""

import random
import xml.etree.ElementTree as ElementTree

from generated import each
from support import SANITIZED, CommandTest

CLASSICS = {
    "die_hard": ([3, 5], None, "any=4", 6),
    "eight_five_three": ([8, 5, 3], [8, 0, 0], "4,4,0", 7),
    "twelve_eight_five": ([12, 8, 5], [12, 0, 0], "6,6,0", 7),
    "ten_seven_three": ([10, 7, 3], [10, 0, 0], "5,5,_", 9),
    "both_full": ([3, 5], None, "total=8", 2),
    "already_there": ([3, 5], [1, 2], "1,_", 0),
    "four_jugs": ([24, 13, 11, 5], [24, 0, 0, 0], "8,8,8,0", 6),
}

CASES = {
    "pots": lambda n: [n(), n(), n()],
    "cola": lambda n: (lambda a, b: [a + b, a, b])(n() // 2 + 1, n() // 2 + 1),
    "jugs": lambda n: [n(), 23, n()],
    "milk": lambda n: [n(), n(), n()],
    "fill": lambda n: [n(), n(), n(), n()],
    "total": lambda n: [n() // 3 + 1, n(), n()],
    "pails": lambda n: [n(), n(), n(), n() + n()],
}


def commas(numbers):
    return ",".join(map(str, numbers))


class Solve(CommandTest):
    def replay(self, route, names, sizes, levels):
        """Checks each move against the rules, and returns the last levels and the volume poured."""
        levels, poured = list(levels), 0
        for step in route:
            verb, *vessels = step["move"].split()
            first, last = names.index(vessels[0]), names.index(vessels[-1])
            room = sizes[last] - levels[last]
            volume = {"fill": room, "empty": levels[first], "pour": min(room, levels[first])}[verb]
            levels[first] -= 0 if verb == "fill" else volume
            levels[last] += 0 if verb == "empty" else volume
            poured += volume
            self.assertEqual(step["levels"], levels)
        return levels, poured

    @each(CLASSICS)
    def test_a_classic_takes_its_known_number_of_moves(self, classic):
        sizes, start, goal, moves = classic
        options = f"--jugs {commas(sizes)} --goal {goal}"
        options += f" --start {commas(start)}" if start else ""
        found = self.json(f"jugbase-gen solve {options} --json")
        self.assertEqual((found["answer"], len(found["route"])), (moves, moves))
        end, _ = self.replay(found["route"], "ABCD", sizes, start or [0] * len(sizes))
        if "=" in goal:
            self.assertIn(int(goal[-1]), end if goal.startswith("any") else [sum(end)])
        else:
            self.assertRegex(commas(end), f"^{goal.replace('_', '[0-9]+')}$")

    @each({name: name for name in CASES})
    def test_it_agrees_with_the_table(self, problem):
        self.sh(f"jugbase-gen build {problem} --limit 23")
        draw = random.Random(365)
        for _ in range(12 if SANITIZED else 60):
            case = " ".join(map(str, CASES[problem](lambda: draw.randint(1, 21))))
            stored = self.json(f"jugbase {problem} {case} --json")
            found = self.json(f"jugbase-gen solve {problem} {case} --json")
            self.assertEqual(found["answer"], stored["answer"], case)
            if problem not in ("milk", "fill", "pails"):
                self.assertEqual(found.get("route"), stored.get("route"), case)

    def test_routes_reach_what_the_answer_says(self):
        routes = self.json("jugbase-gen solve milk 8 9 10 --json")["routes"]
        self.assertEqual(list(routes), ["1", "2", "8", "9", "10"])
        for amount, route in routes.items():
            end, _ = self.replay(route, "ABC", [8, 9, 10], [0, 0, 10])
            self.assertEqual((end[0], end[2]), (0, int(amount)))

        route = self.json("jugbase-gen solve fill 96 97 199 62 --json")["route"]
        end, poured = self.replay(route, "abc", [96, 97, 199], [0, 0, 199])
        self.assertEqual((poured, 62 in end), (9859, True))

        route = self.json("jugbase-gen solve pails 14 50 2 32 --json")["route"]
        self.assertEqual(abs(sum(self.replay(route, "XY", [14, 50], [0, 0])[0]) - 32), 18)

    def test_options_change_the_puzzle(self):
        solve = "jugbase-gen solve --json --jugs"
        self.assertEqual(self.json(f"{solve} 3,5 --start 3,0 --goal any=5"), {"answer": None})
        self.assertEqual(self.json(f"{solve} 3,5 --start 3,0 --goal any=5 --tap")["answer"], 1)
        volume = f"{solve} 96,97,199 --start 0,0,199 --goal any=62 --cost volume"
        self.assertEqual(self.json(volume)["answer"], 9859)

    def test_it_goes_past_every_table(self):
        # With jugs of n - 1 and n, half of an even n takes 2n - 4 moves.
        command = "jugbase-gen solve pour1 39999 40000 20000 --json"
        self.assertEqual(self.json(command)["answer"], 79996)
        self.assertIn("solve pots 39999 40000 20000", self.error("jugbase pour1 39999 40000 20000"))

    def test_a_puzzle_that_is_too_large_is_refused_in_bounded_memory(self):
        command = "jugbase-gen solve --jugs 101,103,107,109,113,127,131,137 --goal total=9999"
        peak = self.peak_kilobytes(f"$MEASURE {command} 2> said", status=2)
        self.assertIn("1,000,000 states", (self.folder / "said").read_text())
        self.assertLess(peak, 600_000 if SANITIZED else 200_000)
        self.assertIn("too large", self.error("jugbase-gen solve milk 4999 5000 10000"))
        self.assertIn("too large", self.error("jugbase-gen solve pots 2000000000 3 1"))

    def test_wrong_usage_names_the_cause(self):
        for options, cause in [
            ("", "needs a PROBLEM"),
            ("--jugs 3,5", "needs --goal"),
            ("--jugs 3 5 --goal any=4", "commas"),
            ("--jugs 3 --goal any=1", "2 to 8"),
            ("--jugs 1,1,1,1,1,1,1,1,1 --goal any=1", "2 to 8"),
            ("--jugs 3,0 --goal any=1", "at least 1"),
            ("--jugs 3,-5 --goal any=1", "whole numbers"),
            ("--jugs 3,5 --goal four", "any=4"),
            ("3 5 4 --graph --json", "excludes"),
            ("3 5 4 --all --states", "excludes"),
            ("--jugs 3,5 --goal any=", "any=4"),
            ("--jugs 3,5 --goal 1,2,3", "3 levels"),
            ("--jugs 3,5 --goal 4,_", "holds 3"),
            ("--jugs 3,5 --start 0,6 --goal any=1", "holds 5"),
            ("--jugs 3,5 --goal any=1 --cost time", "moves or volume"),
            ("pots 3 5 4 --tap", "go with --jugs"),
            ("cola 7 4 4", "N + M"),
            ("pots 3 5", "A B C"),
        ]:
            self.assertIn(cause, self.error(f"jugbase-gen solve {options}"), options)

    def test_the_picture_has_a_frame_for_each_move(self):
        self.sh("jugbase-gen solve --jugs 3,5 --goal any=4 --svg a.svg")
        texts = [node.text for node in ElementTree.parse(self.folder / "a.svg").iter()]
        for number, step in enumerate(self.json("jugbase-gen solve jugs 3 5 4 --json")["route"]):
            self.assertIn(f"{number + 1}. {step['move']}", texts)
        self.sh("jugbase-gen solve pots 9999 10000 5000 --svg a.svg")
        self.assertLess((self.folder / "a.svg").stat().st_size, 500_000)

    def test_queries_without_moves_name_it(self):
        command = self.error("jugbase milk 8 9 10 --explain").splitlines()[-1]
        self.assertIn("5 amounts", self.out(command))
        self.assertNotRegex(self.out("jugbase milk --help"), "--steps|--explain|--svg")
        self.assertIn("--steps", self.out("jugbase total --help"))
