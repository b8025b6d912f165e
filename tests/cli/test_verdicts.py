import json
import shutil

from samples import FAULTS, HABITS, READ, Sample, fewest_moves, pots_inputs, pots_with
from generated import each
from support import AWKWARD_NAME, SOLUTIONS, CommandTest


class SolutionTest(CommandTest):
    def judge(self, sample, options="", problem=None):
        status = 0 if sample.verdict in ("correct", "no-fault-found") else 1
        return self.json(
            f'jugbase-gen test {problem or sample.problem} "$1" --json --budget 0 {options}',
            sample.write(self.folder, "sample"),
            status=status,
        )

    def assert_breaks(self, sample, options="", problem=None):
        report = self.judge(sample, options, problem)
        self.assertEqual(
            (report["verdict"], report["smallest"]["input"], report["smallest_proven"]),
            (sample.verdict, sample.smallest, True),
        )
        return report


SMALLER_ARRAY = Sample(
    "pots/small_array.cpp", {"[100][100]": "[101][40]"}, "wrong-answer", [1, 40, 21]
)


class Faults(SolutionTest):
    @each({**FAULTS, "small_array": SMALLER_ARRAY})
    def test_gets_its_verdict_and_smallest_input_and_a_command_that_shows_it(self, sample):
        smallest = self.assert_breaks(sample)["smallest"]
        again = self.json(smallest["command"] + " --fresh --json", status=1)
        self.assertEqual(again["smallest"], smallest)

    def test_wrong_on_one_input_in_671650(self):
        sample = pots_with("if (a == 73 && b == 41 && c == 29) ++c;", "wrong-answer", [73, 41, 29])
        report = self.assert_breaks(sample, "--all")
        self.assertEqual(
            (report["failures"], report["checked"], report["runner"]), (1, 671650, "fast")
        )

    def test_the_runners_and_any_number_of_threads_count_the_same_faults(self):
        sample = Sample(
            "pots/bfs.cpp",
            {
                "route[count++]": "route[count++ % 9]",
                '<< "impossible"': '<< (a == 6 ? throw 1 : "impossible")',
            },
            "invalid-moves",
        )
        failing = [
            [a, b, c] for a, b, c in pots_inputs(12) if fewest_moves(a, b).get(c, 99 * (a == 6)) > 9
        ]
        for options, runner in [("-j 1", "fast"), ("-j 5", "fast"), ("--fresh", "fresh")]:
            report = self.judge(sample, f"--all --limit 12 {options}")
            self.assertEqual(
                (report["failures"], report["smallest"]["input"], report["runner"]),
                (len(failing), failing[0], runner),
            )

    def test_wrong_only_after_an_earlier_case(self):
        for edits, verdict in [
            ({"memset(seen, 0, sizeof(seen));": ""}, "wrong-answer"),
            ({"return -1;": "static int n; if (++n == 5) throw n; return -1;"}, "crash"),
        ]:
            reports = [
                self.judge(Sample("cola/bfs.cpp", edits, verdict), f"-j {j}") for j in (1, 3)
            ]
            smallest = reports[0]["smallest"]
            self.assertEqual((reports[0]["verdict"], reports[1]["smallest"]), (verdict, smallest))
            self.assertEqual(len(smallest["cases"]) == 2, verdict == "wrong-answer")
            self.assertIn(" after ", self.out(smallest["command"], status=1))
            self.sh("jugbase-gen test cola sample.cpp --case '{} {} {}'".format(*smallest["input"]))

    def test_a_broken_batch_is_a_fault_even_without_time_to_narrow_it_down(self):
        (self.folder / "a.py").write_text(
            "import sys, time\ncases = sys.stdin.readlines()[:-1]\n"
            "if len(cases) > 2: sys.exit(1)\nif len(cases) == 2: time.sleep(3)\n"
            "print(1 if cases[0][0] == '2' else 'NO')"
        )
        report = self.json("jugbase-gen test cola a.py --limit 3 --budget 2 --json", status=1)
        self.assertEqual((report["verdict"], len(report["smallest"]["cases"])), ("crash", 3))

    def test_the_other_problems(self):
        for sample in [
            Sample("jugs/one_way.c", {"in_b != goal": "in_b < goal"}, "invalid-moves", [2, 3, 1]),
            Sample("milk/dfs.c", {"int amount = 0": "int amount = 1"}, "wrong-answer", [1, 1, 1]),
            Sample(
                "fill/dijkstra.py", {"volume + poured": "volume + 1"}, "wrong-answer", [2, 2, 3, 1]
            ),
        ]:
            with self.subTest(sample.base):
                self.assert_breaks(sample)


class RightSolutions(SolutionTest):
    @each(HABITS)
    def test_a_habit_is_not_held_against_it(self, sample):
        report = self.judge(sample, "--limit 15")
        self.assertEqual((report["failures"], report["checked"]), (0, report["total"]))
        self.assertEqual(report["runner"], "fast")
        if not sample.base.endswith(".py"):
            self.assertEqual(report["sanitized"], report["total"])
        name = next(name for name, habit in HABITS.items() if habit is sample)
        self.assertEqual(
            bool(report["notes"]), name.startswith(("missing", "old", "name", "gbk_", "spaces"))
        )

    @each(
        {
            "pots": ("pots/bfs.cpp", "", "correct", 671650),
            "cola": ("cola/bfs.cpp", "", "correct", 4950),
            "python": ("cola/formula.py", "", "correct", 4950),
            "limit": ("cola/bfs.cpp", "--limit 99", "no-fault-found", 4851),
            "count": ("cola/formula.py", "--count 4949", "no-fault-found", 4949),
            "case": ("cola/bfs.cpp", "--case '4 1 3'", "no-fault-found", 1),
            "java": ("pots/homework-3.java", "--limit 2", "no-fault-found", 7),
            "jugs": ("jugs/one_way.c", "--limit 5", "no-fault-found", 37),
            "fill": ("fill/dijkstra.py", "--limit 5", "no-fault-found", 625),
        }
    )
    def test_only_a_complete_run_is_correct(self, run):
        base, options, verdict, checked = run
        report = self.judge(Sample(base, {}), options)
        self.assertEqual((report["verdict"], report["checked"]), (verdict, checked))

    def test_java_in_gbk_with_a_second_main(self):
        helper = (
            "class Helper { public static void main(String[] unused) {} } // 倒水\npublic class"
        )
        sample = Sample("pots/homework-3.java", {"public class": helper}, encoding="gbk")
        self.assertEqual(self.judge(sample, "--case '3 5 4'")["checked"], 1)

    def test_usaco_files(self):
        files = 'freopen("milk3.in", "r", stdin); freopen("milk3.out", "w", stdout);'
        for edits in [{}, {"  if (scanf": files + "if (scanf"}]:
            report = self.judge(Sample("milk/dfs.c", edits), problem="milk3")
            self.assertEqual((report["verdict"], report["runner"]), ("correct", "fast"))

    def test_executables_and_programs_that_start_threads(self):
        self.sh('g++ -O2 "$1" -o compiled', SOLUTIONS / "cola/bfs.cpp")
        self.assertIn("correct", self.out("jugbase-gen test cola compiled --budget 0"))
        report = self.judge(
            pots_with("std::thread([] {}).join();", headers=["thread"]), "--limit 4"
        )
        self.assertEqual((report["checked"], report["runner"]), (50, "fresh"))
        self.assertIn("starts a thread", report["notes"][0])

    def test_slow_cases_do_not_add_up_to_a_time_limit(self):
        busy = "for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 20;) {}"
        sample = Sample(
            "cola/bfs.cpp",
            {"<queue>": "<queue>\n#include <ctime>", "memset(seen": busy + "memset(seen"},
        )
        self.assertEqual(self.judge(sample, "--limit 10")["checked"], 45)


class Reports(SolutionTest):
    def test_names_the_first_wrong_move_and_shows_it_beside_the_right_one(self):
        path = Sample("pots/bfs.cpp", {'"DROP(1)", "DROP(2)"': '"DROP(2)", "DROP(2)"'}).write(
            self.folder, "a"
        )
        text = self.out('jugbase-gen test pots "$1" --case "3 5 4"', path, status=1)
        self.assertIn("move 3 goes wrong: with levels 3 and 2 it makes DROP(2)", text)
        self.assertRegex(text, r"\n +> DROP\(1\) +DROP\(2\)\n")

    def test_the_cause_has_its_line(self):
        source = SOLUTIONS / "pots/small_array.cpp"
        line = source.read_text().splitlines().index("  if (seen[x][y]) return;") + 1
        self.assertIn(
            f" small_array.cpp:{line}:",
            self.out('jugbase-gen test pots "$1" --case "1 100 51"', source, status=1),
        )

    def test_messages_keep_the_files_own_name(self):
        for name in ["solution.cpp", "solution.cc", "x.cpp"]:
            (self.folder / name).write_text("?")
            self.assertIn(
                f"\n  {name}:1:1: error", self.out(f"jugbase-gen test pots {name}", status=1)
            )

    def test_a_folder_gets_a_row_each_and_text_stays_text(self):
        folder = self.folder / "[2026]"
        (folder / "deep").mkdir(parents=True)
        (folder / "a.cpp").write_text("int main( {")
        (folder / "b.py").write_text(r"print('\x1b[2J\u202e')")
        (folder / "c.py").write_text("print('two'")
        (folder / "notes.txt").write_text("not a program")
        shutil.copy(SOLUTIONS / "cola/formula.py", folder / "deep" / f"{AWKWARD_NAME}.py")
        rows = self.out("jugbase-gen test cola --limit 9 '[2026]'", status=1)
        self.assertEqual(
            [row.split()[0] for row in rows.splitlines() if not row.startswith("  note: ")],
            ["compile-error", "bad-format", "compile-error", "no-fault-found", "4"],
        )
        self.assertIn("a.cpp:1:", rows)
        reports = self.out("jugbase-gen test cola --limit 9 '[2026]' --json", status=1)
        self.assertTrue(
            json.loads(reports.splitlines()[3])["solution"].endswith(f"{AWKWARD_NAME}.py")
        )

        (folder / "b.py").rename(self.folder / f"{AWKWARD_NAME}.py")
        text = self.out('jugbase-gen test cola "$1.py"', AWKWARD_NAME, status=1)
        self.assertNotRegex(rows + reports + text, "[\x1b\u202e]")
        self.sh(text.split("again:\n")[1].splitlines()[0], status=1)
        self.assertFalse((self.folder / "pwned").exists())

    def test_without_a_compiler_it_is_not_run(self):
        report = self.json(
            'gen=$(command -v jugbase-gen); PATH=$PWD "$gen" test pots "$1" --json',
            SOLUTIONS / "pots/bfs.cpp",
            status=2,
        )
        self.assertEqual(report["verdict"], "not-run")
        self.assertIn("g++", report["message"])

    def test_wrong_usage(self):
        (self.folder / "notes.txt").write_text("text")
        for arguments, cause in [
            ("pots nothing.cpp", "No such file"),
            ("pots tmp", "holds no"),
            ("pots tmp --budget soon", "takes a number"),
            ("cola tmp --case '10 6 5'", "must equal"),
        ]:
            self.assertIn(cause, self.error(f"jugbase-gen test {arguments}"))
        self.assertRegex(
            self.out("jugbase-gen test pots notes.txt", status=2), "not-run\n.*neither executable"
        )


class Recording(SolutionTest):
    def test_diff_shows_a_programs_counts_and_failures(self):
        pots_with("if (a == 3 && b == 5) c = c == 1 ? throw 1 : 3;").write(self.folder, "a")
        self.sh(
            "jugbase-gen record pots a.cpp --limit 20 -o tmp/pots.jugs && jugbase verify tmp/pots.jugs"
        )
        difference = self.json("jugbase diff pots tmp/pots.jugs --json", status=1)
        self.assertEqual(
            [(e["input"], e["old"], e["new"]) for e in difference["examples"]],
            [
                ([3, 5, 1], 4, "crash"),
                ([3, 5, 2], 2, 1),
                ([3, 5, 4], 6, 1),
                ([3, 5, 5], 1, "invalid-moves"),
            ],
        )
        self.assertEqual(
            self.out("jugbase pots --table tmp/pots.jugs", stdin="3 5 1\n3 5 4\n"), "crash\n1\n"
        )

    def test_a_right_program_has_the_right_hash_but_is_never_the_table_in_use(self):
        self.tables.mkdir()
        self.sh('jugbase-gen record cola "$1" -o t', SOLUTIONS / "cola/bfs.cpp")
        self.assertEqual(
            self.json("jugbase info t --json")["hash"],
            self.json("jugbase info cola --json")["hash"],
        )
        self.sh(
            'jugbase-gen record cola "$1" --limit 110 -o tables/cola.jugs',
            FAULTS["one_half"].write(self.folder, "a"),
        )
        self.assertEqual(self.out("jugbase cola 4 1 3"), "3\n")

    def test_refusals_write_nothing(self):
        (self.folder / "a.c").write_text("not C")
        for arguments, cause in [
            ("pots a.c -o t", "compile-error"),
            ("pots a.c", "--output is required"),
            ("pots a.c -o a.c", "left alone"),
            ("pots a.c -o t --limit 1000", "at most"),
        ]:
            self.assertIn(cause, self.error(f"jugbase-gen record {arguments}"))
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["a.c", "tmp"])
