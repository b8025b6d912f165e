"""States, all routes, graphs and replays, against a search that shares no code with them."""

import heapq
import random
import re
import shutil
import unittest
from collections import Counter
from functools import cache

from generated import each
from support import SANITIZED, CommandTest

DIE_HARD = "jugbase-gen solve --jugs 3,5 --goal 4"
RIGHT = ["fill B", "pour B A", "empty A", "pour B A", "fill B", "pour B A"]
TOO_LONG = ["fill A", "pour A B", "fill A", "pour A B", "empty B", "pour A B", "fill A", "pour A B"]


class Puzzle:
    def __init__(self, sizes, start, tap, by_volume, amount):
        self.sizes, self.start, self.tap, self.by_volume = sizes, start, tap, by_volume
        self.amount = amount
        self.costs = {}
        queue = [(0, start)]
        while queue:
            cost, state = heapq.heappop(queue)
            if state not in self.costs:
                self.costs[state] = cost
                for _, after, price in self.moves(state):
                    heapq.heappush(queue, (cost + price, after))
        self.least = min((c for state, c in self.costs.items() if amount in state), default=None)

    @classmethod
    def drawn(cls, draw):
        sizes = [draw.randint(1, 9) for _ in range(draw.randint(2, 4))]
        start = tuple(draw.choice([0, size, draw.randint(0, size)]) for size in sizes)
        return cls(sizes, start, draw.random() < 0.5, draw.random() < 0.4, draw.randint(1, 9))

    def command(self):
        jugs, start = (",".join(map(str, numbers)) for numbers in (self.sizes, self.start))
        options = " --tap" * self.tap + " --cost volume" * self.by_volume
        return f"jugbase-gen solve --jugs {jugs} --start {start} --goal {self.amount}{options}"

    def moves(self, state):
        places = [*range(len(state)), *[None] * self.tap]
        for source, sink in ((s, k) for s in places for k in places if s != k):
            water = 99 if source is None else state[source]
            volume = min(water, 99 if sink is None else self.sizes[sink] - state[sink])
            after = tuple(x + volume * ((i == sink) - (i == source)) for i, x in enumerate(state))
            verb = "fill" if source is None else "empty" if sink is None else "pour"
            name = " ".join([verb, *("ABCD"[i] for i in (source, sink) if i is not None)])
            if volume:
                yield name, after, volume if self.by_volume else 1

    def count(self):
        @cache
        def routes(state, left):
            if left <= 0:
                return int(left == 0 and self.amount in state)
            return sum(routes(after, left - price) for _, after, price in self.moves(state))

        return 0 if self.least is None else routes(self.start, self.least)

    def is_cheapest(self, route):
        state, cost = self.start, 0
        for step in route:
            [(state, price)] = [(a, p) for name, a, p in self.moves(state) if name == step["move"]]
            cost += price
            assert list(state) == step["levels"]
        return cost == self.least and self.amount in state


def puzzles(seed):
    draw = random.Random(seed)
    return [Puzzle.drawn(draw) for _ in range(10 if SANITIZED else 60)]


class Search(CommandTest):
    def test_states(self):
        for puzzle in puzzles(1):
            states = self.json(f"{puzzle.command()} --states --json")["states"]
            found = [(tuple(state["levels"]), state["cost"]) for state in states]
            self.assertCountEqual(found, puzzle.costs.items(), puzzle.command())
            self.assertEqual([cost for _, cost in found], sorted(puzzle.costs.values()))

    def test_all_routes(self):
        for puzzle in [*puzzles(2), Puzzle([1, 1, 1, 9], (0,) * 4, True, False, 4)]:
            found = self.json(f"{puzzle.command()} --all --json")
            self.assertEqual((found["answer"], found["count"]), (puzzle.least, puzzle.count()))
            self.assertEqual(len(set(map(str, found["all_routes"]))), min(found["count"], 100))
            self.assertTrue(all(map(puzzle.is_cheapest, found["all_routes"])), puzzle.command())

    def test_a_count_is_exact_or_says_that_it_is_too_large(self):
        solve = "jugbase-gen solve --jugs 1,1,1,100 --all --goal"
        exact = Puzzle([1, 1, 1, 100], (0,) * 4, True, False, 20).count()
        self.assertTrue(2**53 < exact < 2**64)
        self.assertEqual(self.json(f"{solve} 20 --json")["count"], exact)
        found = self.json(f"{solve} 50 --json")
        self.assertEqual((found["count"], len(found["all_routes"])), (None, 100))
        self.assertIn(f"at least {2**64 - 1:,} cheapest routes", self.out(f"{solve} 50"))

    def test_the_graph_has_every_move_in_layers_with_the_route_marked(self):
        def state(text):
            return tuple(map(int, text.split(",")))

        for puzzle in puzzles(3):
            dot = self.out(f"{puzzle.command()} --graph")
            edges = re.findall(r'"([\d, ]+)" -> "([\d, ]+)" \[\w+="(.*?)"(.*)', dot)
            self.assertEqual(
                Counter((state(a), name, state(b)) for a, b, name, _ in edges),
                Counter((a, name, b) for a in puzzle.costs for name, b, _ in puzzle.moves(a)),
            )
            layers = [
                {puzzle.costs[state(name)] for name in re.findall(r'^ +"([\d, ]+)"', layer, re.M)}
                for layer in re.findall(r"rank=same(.*?)}", dot, re.S)
            ]
            self.assertEqual(layers, [{cost} for cost in sorted(set(puzzle.costs.values()))])
            route = self.json(f"{puzzle.command()} --json").get("route", [])
            marked = [name for _, _, name, style in edges if "penwidth" in style]
            self.assertEqual(marked, [step["move"] for step in route])

    @unittest.skipUnless(shutil.which("dot"), "Graphviz is not installed")
    def test_graphviz_draws_the_graph(self):
        drawn = self.sh("jugbase-gen solve cola 8 5 3 --graph | dot -Tsvg")
        self.assertEqual((drawn.stdout.count('class="node"'), drawn.stderr), (16, ""))

    def test_a_goal_is_not_needed_for_states(self):
        found = self.json("jugbase-gen solve --jugs 8,5,3 --start 8,0,0 --states --json")
        self.assertEqual(len(found["states"]), 16)

    def test_a_problem_without_counts_gets_a_command_that_works(self):
        for case in "milk 8 9 10", "fill 2 3 4 2", "pails 3 5 2 7":
            command = self.error(f"jugbase-gen solve {case} --all").splitlines()[-1]
            self.assertIn("can be reached", self.out(command))


class Replay(CommandTest):
    def replay(self, lines, status):
        found = self.json(f"{DIE_HARD} --replay - --json", stdin="\n".join(lines), status=status)
        return found["legal"], found["reaches_goal"], found["cost"]

    def test_what_solve_prints_is_a_cheapest_route(self):
        problems = ["pots 3 5 4", "cola 8 5 3", "jugs 5 7 3", "total 3 5 8", "pour1 99 100 50"]
        commands = [puzzle.command() for puzzle in puzzles(4) if puzzle.least is not None]
        for command in commands + [f"jugbase-gen solve {case}" for case in problems]:
            self.assertIn("at the least cost", self.out(f"{command} | {command} --replay -"))

    def test_each_kind_of_route(self):
        self.assertEqual(self.replay(RIGHT, 0), (True, True, 6))
        self.assertEqual(self.replay(TOO_LONG, 1), (True, True, 8))
        self.assertEqual(self.replay(RIGHT[:5], 1), (True, False, 5))
        self.assertEqual(self.replay(["fill A"] * 8, 1), (True, False, 8))
        self.assertEqual(self.replay([], 1), (True, False, 0))
        self.assertEqual(self.replay([*RIGHT, "drink B"], 1), (False, False, 6))

    @each(
        {
            "numbered": "\n".join(f"{n}. {move}" for n, move in enumerate(RIGHT, 1)),
            "bracketed": "\n".join(f"{n}) {move}." for n, move in enumerate(RIGHT, 1)),
            "windows": "\ufeff" + "\r\n\r\n".join(RIGHT).upper() + "\r\n",
            "old_mac": "\r".join(RIGHT).replace(" ", "\u00a0"),
            "prose": "Step 1: Fill the 5-litre jug\nPour from B into A\nempty 3\nB->A\n"
            "fill B => (2, 5)\n- pour the 5 gallon jug to the 3 gallon jug.",
            "judges": "6\nFILL(2)\nPOUR(2,1)\nDROP(1)\nPOUR(2, 1)\nfill(5)\nPOUR(2,1)\nsuccess",
            "buckets": "Fill the 5-pint bucket\n5 -> 3\nempty 3 -> (0, 2)\nEmpty the 5 into the 3\n"
            "fill 5\n6. 5 -> 3",
            "states": "3 5\n(0,0)\n1. (0,5)\n3 2\n[0, 2]\n2,0\n2,5\n3,4",
            "chain": "(0,0) -> (0,5) \u2192 (3,2) ->\n(0,2)->(2,0)->(2,5)->(3,4)",
            "table": "\n".join(f"{n}\t{move}" for n, move in enumerate(RIGHT, 1)).lower(),
        }
    )
    def test_a_route_as_people_save_it(self, text):
        (self.folder / "mine.txt").write_bytes(text.encode())
        self.sh(f"{DIE_HARD} --replay mine.txt")

    def test_a_number_never_means_the_wrong_jug(self):
        for puzzle, line, printed, status in [
            ("--jugs 3,5,8 --goal 8", "fill(3)", "could mean fill A or fill C", 1),
            ("--jugs 3,5,8 --goal 8", "fill 8", "least cost", 0),
            ("--jugs 3,3 --goal 3", "fill 3", "could mean", 1),
            ("pots 2 5 5", "FILL (2)", "least cost", 0),
            ("pots 2 5 5", "fill pot 2", "could mean FILL(1) or FILL(2)", 1),
        ]:
            replay = f"jugbase-gen solve {puzzle} --replay -"
            self.assertIn(printed, self.out(replay, stdin=line, status=status))

    def test_a_count_above_the_moves_is_checked(self):
        self.assertEqual(self.replay(["7", *RIGHT], 1), (False, False, 6))
        self.assertEqual(self.replay(["6", "6", *RIGHT], 1), (False, False, 0))

    def test_a_faulty_line_is_named(self):
        for line, cause in [
            ("pour A C", 'line 2: "pour A C" is no move'),
            ("pour A <- B", "line 2"),
            ("fill A then B", "line 2"),
            ("pour into A from B", "line 2"),
            ("fill 4", "line 2"),
            ("(2, 3, 2)", "line 2"),
            ("3 -> 7", '"3 -> 7" is no move'),
            ("3", '"3" is no move'),
            ("(0, 5) -> (0, 2)", "line 2: no single move leads from 0 5 to 0 2"),
            ("\x1b[2J", r"\x1b[2J"),
            ("pour B A (2, 3)", "line 2: it gives the levels 2 3, but its move leaves 3 2"),
        ]:
            printed = self.out(f"{DIE_HARD} --replay -", stdin=f"fill B\n{line}\n", status=1)
            self.assertIn(cause, printed)
        without_tap = self.out("jugbase-gen solve cola 8 5 3 --replay -", stdin="fill N", status=1)
        self.assertIn("no tap", without_tap)
        wide = self.error(f"echo fill A | iconv -t UTF-16 | {DIE_HARD} --replay -")
        self.assertIn("UTF-16", wide)

    def test_check_tells_a_long_route_from_one_that_misses(self):
        long = "FILL(1) POUR(1,2) FILL(1) POUR(1,2) DROP(2) POUR(1,2) FILL(1) POUR(1,2)"
        for moves, cause in (long, "is too long: 6 would do"), ("FILL(1) " * 8, "not the goal"):
            check = 'jugbase-gen check pots <(echo 3 5 4) <(echo 8 "$1")'
            checked = self.sh(check, moves, status=1)
            self.assertIn(cause, checked.stderr)


class Difficulty(CommandTest):
    @each({name: name for name in ["pots", "cola", "milk", "fill", "pails"]})
    def test_export_keeps_the_inputs_that_stats_counts(self, problem):
        self.sh(f"jugbase-gen build {problem} --limit 8 -o t")
        counts = self.json("jugbase stats t --json")["histogram"]
        whole = self.out("jugbase export t").splitlines()
        for text, low, high in ("3", 3, 3), ("0", 0, 0), ("2..5", 2, 5), ("..", 0, 999):
            kept = self.out(f"jugbase export t --answer {text}").splitlines()
            wanted = sum(count for answer, count in counts.items() if low <= int(answer) <= high)
            self.assertEqual((len(kept) - 1, set(kept) - set(whole)), (wanted, set()))

    def test_the_puzzles_of_two_jugs_that_take_six_moves(self):
        self.assertEqual(self.out("jugbase export pots 3 5 --answer 6"), "A,B,C,steps\n3,5,4,6\n")
