import os
import random
import signal
import time
import unittest

from support import ROOT, SANITIZED, CommandTest


class Build(CommandTest):
    def test_the_three_solvers_regenerate_the_shipped_tables(self):
        for problem in ["pots", "cola"]:
            shipped = ROOT / f"data/{problem}.jugs"
            self.assertLessEqual(shipped.stat().st_size, 20_000)
            expected = self.json('jugbase info "$1" --json', shipped)["hash"]
            for solver in ["bfs", "formula"] + ([] if SANITIZED else ["reference"]):
                self.sh(f"jugbase-gen build {problem} --solver {solver} -o t")
                info = self.json("jugbase info t --json")
                self.assertEqual((info["solver"], info["hash"]), (solver, expected))
                self.assertEqual(self.json('jugbase diff "$1" t --json', shipped)["differences"], 0)

    @unittest.skipIf(SANITIZED, "sanitizers add memory")
    def test_limit_1000_is_small_and_then_in_use(self):
        peak = self.peak_kilobytes("$MEASURE jugbase-gen build pots --limit 1000 -j 2")
        self.assertLess(peak, 8 * 1024)
        self.assertLess((self.tables / "pots.jugs").stat().st_size, 1.1e6)
        self.assertEqual(self.out("jugbase pots 999 1000 500 --steps"), "1996\n")

    def test_a_larger_table_is_kept_only_while_it_is_intact(self):
        self.sh("jugbase-gen build pots --limit 120")
        self.assertIn("Kept", self.out("jugbase-gen build pots"))
        self.assertEqual(self.json("jugbase info pots --json")["limit"], 120)
        self.sh("printf xyz | dd of=tables/pots.jugs bs=1 seek=2000 conv=notrunc")
        self.assertIn("Wrote", self.out("jugbase-gen build pots"))

    def test_the_largest_table_is_found_in_each_place(self):
        self.sh("jugbase-gen build pots --limit 50")
        self.assertEqual(self.json("jugbase info pots --json")["limit"], 100)
        del self.env["JUGBASE_DATA"]
        self.env.pop("XDG_DATA_HOME", None)
        for variable, place in [("HOME", "HOME/.local/share"), ("XDG_DATA_HOME", "XDG_DATA_HOME")]:
            self.env[variable] = str(self.folder / variable)
            self.sh("jugbase-gen build pots")
            self.assertEqual(
                self.json("jugbase info pots --json")["path"],
                str(self.folder / place / "jugbase/pots.jugs"),
            )

    def test_a_relative_xdg_data_home_is_ignored(self):
        self.sh("env -u JUGBASE_DATA HOME=$PWD/home XDG_DATA_HOME=data jugbase-gen build cola")
        self.assertTrue((self.folder / "home/.local/share/jugbase/cola.jugs").exists())
        self.assertFalse((self.folder / "data").exists())

    def test_wrong_usage(self):
        (self.folder / "a.cpp").write_text("precious")
        for options, cause in [
            ("--solver formula", "needs -o"),
            ("--solver dfs", "no solver"),
            ("--limit 0x10", "whole number"),
            ("--limit 10001", "at most 10000"),
            ("-j 0", "from 1"),
            ("-o a.cpp", "left alone"),
            ("-o tmp", "not a regular file"),
            ("-o no/t", "No such file"),
        ]:
            self.assertIn(cause, self.error(f"jugbase-gen build pots {options}"))
        self.assertEqual((self.folder / "a.cpp").read_text(), "precious")


class Faults(CommandTest):
    def setUp(self):
        super().setUp()
        self.sh("jugbase-gen build pots --limit 30")
        self.old = (self.tables / "pots.jugs").read_bytes()

    def assert_untouched(self, leftovers=()):
        self.assertEqual((self.tables / "pots.jugs").read_bytes(), self.old)
        self.assertLessEqual(set(os.listdir(self.tables)), {"pots.jugs", *leftovers})

    def test_killed_at_random_moments(self):
        moments = random.Random(3414)
        for _ in range(12):
            process = self.start("jugbase-gen", "build", "pots", "--limit", "9000")
            time.sleep(moments.uniform(0, 0.15))
            process.kill()
            process.wait()
            self.assert_untouched([".pots.jugs.tmp"])
        self.sh("jugbase-gen build pots && jugbase verify tables/pots.jugs")
        self.assertEqual(os.listdir(self.tables), ["pots.jugs"])

    def test_killed_at_each_step_of_the_commit(self):
        def kill_at(calls, when):
            self.sh(
                f"strace -f -o /dev/null -e inject={calls}:signal=KILL:when={when} "
                "jugbase-gen build pots -j 1; exit $?",
                status=128 + signal.SIGKILL,
            )

        for calls, when in [("write", 2), ("write", 3), ("fsync", 1), ("/^rename", 1)]:
            kill_at(calls, when)
            self.assert_untouched([".pots.jugs.tmp"])
        kill_at("fsync", 2)
        self.assertIn("671,650", self.out("jugbase verify tables/pots.jugs"))

    def test_interrupted(self):
        process = self.start("jugbase-gen", "build", "pots", "--limit", "9000")
        while not (self.tables / ".pots.jugs.tmp").exists():
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 2)
        self.assert_untouched()

    def test_file_size_limit(self):
        self.assertIn("too large", self.error("ulimit -f 3; jugbase-gen build pots"))
        self.assert_untouched()

    def test_full_disk(self):
        if self.sh("unshare -rm mount -t tmpfs none tmp 2>&1; true").stdout:
            self.skipTest("cannot mount a small file system")
        result = self.sh("""unshare -rm bash -c 'mount -t tmpfs -o size=16k none tmp && cp tables/* tmp
            jugbase-gen build pots --limit 500 -o tmp/pots.jugs; echo $?
            cmp tmp/pots.jugs tables/pots.jugs && ls -A tmp'""")
        self.assertIn("No space left", result.stderr)
        self.assertEqual(result.stdout, "2\npots.jugs\n")

    def test_read_only_folder(self):
        self.tables.chmod(0o555)
        unprivileged = "setpriv --bounding-set=-dac_override" if os.geteuid() == 0 else ""
        self.assertIn("Permission denied", self.error(f"{unprivileged} jugbase-gen build pots"))
        self.assert_untouched()

    def test_builds_to_one_path_take_turns(self):
        builds = [
            self.start("jugbase-gen", "build", "pots", "--limit", str(limit))
            for limit in (200, 250, 150, 220)
        ]
        self.assertEqual([build.wait() for build in builds], [0] * 4)
        self.sh("jugbase verify pots")
        self.assertEqual(self.json("jugbase info pots --json")["limit"], 250)
        self.assertEqual(os.listdir(self.tables), ["pots.jugs"])
