import json
import os
import signal
import time
import unittest
from pathlib import Path

from generated import each
from samples import pots_with
from support import SANITIZED, SOLUTIONS, CommandTest

ON_2_1_1 = "if (a == 2 && b == 1 && c == 1) "
UNRULY = {
    "spins": ("for (volatile int i = 0;;) i = 1;", "time-limit"),
    "sleeps": ("pause();", "time-limit"),
    "prints": ("for (;;) std::cout << std::string(9999, ' ');", "output-limit"),
    "allocates": (
        "for (char* volatile p;;) memset(p = new char[1 << 20], 1, 1 << 20);",
        "memory-limit",
    ),
    "touches": (
        "{ static char all[70 << 20]; char* volatile p = all; memset(p, 1, sizeof(all)); }",
        "memory-limit",
    ),
    "forks": ("{ for (int i = 0; i < 100 && fork() > 0; ++i) {} pause(); }", "memory-limit"),
    "lingers": ("if (fork() == 0) { setsid(); sleep(100); }", "no-fault-found"),
    "locks": ('{ mkdir("d", 0700); creat("d/f", 0); chmod("d/f", 0); }', "no-fault-found"),
    "many_files": (
        "for (int i = 0; i < 5000; ++i) close(creat(std::to_string(i).c_str(), 0600));",
        "output-limit",
    ),
    "hidden_files": (
        'for (static char b[1 << 20];; unlink("f")) for (int f = creat("f", 0600), i = 0; i < 9; ++i)'
        " write(f, b, sizeof(b));",
        "output-limit",
    ),
}


class Unruly(CommandTest):
    needs_memcheck = False
    options = ""

    def running(self):
        """The processes that were started from this test's scratch folders."""
        found = []
        for path in Path("/proc").glob("[0-9]*/cmdline"):
            try:
                found += [path] * (str(self.temporary).encode() in path.read_bytes())
            except OSError:
                pass
        return found

    def tearDown(self):
        self.assertEqual((self.running(), os.listdir(self.temporary)), ([], []))

    @each(UNRULY)
    def test_ends_in_a_verdict_and_leaves_nothing_behind(self, unruly):
        code, verdict = unruly
        pots_with(ON_2_1_1 + code, headers=["fcntl.h", "sys/stat.h"]).write(self.folder, "a")
        report = self.json(
            f"jugbase-gen test pots a.cpp --limit 3 --json {self.options}",
            status=verdict.endswith("limit"),
        )
        self.assertEqual(report["verdict"], verdict)
        self.assertEqual(
            report["smallest"] and report["smallest"]["input"],
            [2, 1, 1] if verdict.endswith("limit") else None,
        )

    def test_ctrl_c_gives_a_partial_result(self):
        process = self.start(
            "jugbase-gen", "test", "fill", "--json", *[SOLUTIONS / "fill/dijkstra.py"] * 2
        )
        while not list(self.temporary.glob("*/plain-f*")):
            time.sleep(0.01)
        time.sleep(2)
        process.send_signal(signal.SIGINT)
        self.assertEqual(
            [json.loads(line)["verdict"] for line in process.stdout], ["no-fault-found", "not-run"]
        )
        process.wait()


class Unconfined(Unruly):
    options = "--unconfined"


class Limits(CommandTest):
    @unittest.skipIf(SANITIZED, "too slow")
    def test_progress_and_colour_are_for_terminals(self):
        self.env["SOLUTION"] = str(SOLUTIONS / "jugs/one_way.c")
        self.env.pop("NO_COLOR", None)
        command = 'jugbase-gen test jugs "$SOLUTION" --budget 4'
        self.assertRegex(
            self.out(f"script -qec '{command}' /dev/null"), r"%, .* left(.*\n)*.*\x1b\[33m"
        )
        self.assertNotIn(
            "\x1b[33m", self.out(f"NO_COLOR=1 script -qec '{command} --limit 2' /dev/null")
        )
        self.assertNotIn("\x1b", self.out(f"{command} 2>&1"))

    @unittest.skipIf(SANITIZED, "too slow")
    def test_the_budget_ends_a_run_with_the_time_of_a_proof(self):
        text = self.out('jugbase-gen test jugs "$1" --budget 5', SOLUTIONS / "jugs/one_way.c")
        self.assertRegex(
            text, r"no-fault-found on [\d,]+ of 202,870,719 inputs(.*\n)+.*a proof would take about \d"
        )

    def test_gives_up_after_20_timeouts(self):
        pots_with("pause();").write(self.folder, "a")
        report = self.json("jugbase-gen test pots a.cpp --all --fresh -j 20 --json", status=1)
        self.assertEqual(
            (report["verdict"], report["checked"], report["failures"]), ("time-limit", 20, 20)
        )

    def test_waiting_for_a_core_is_not_a_time_limit(self):
        pots_with("while (clock() < CLOCKS_PER_SEC / 4) {}", headers=["ctime"]).write(
            self.folder, "a"
        )
        self.sh("g++ a.cpp -o a")
        core = min(os.sched_getaffinity(0))
        report = self.json(
            f"taskset -c {core} jugbase-gen test pots a --limit 3 --fresh -j 22 --budget 0 --json"
        )
        self.assertEqual(report["checked"], 22)
