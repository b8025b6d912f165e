"""The tester passes no faulty program, accuses no right one, and never guesses a cause."""

import unittest

from generated import each
from samples import READ, Sample, first_longer_than, pots_with
from support import SANITIZED, SOLUTIONS, CommandTest

UNDEFINED = "undefined-behaviour"
ON_7_5_5 = "if (a == 7 && b == 5 && c == 5) "
START_OF_COLA_CASE = "    const int pours"
STDLIB = "#include <cstdlib>\n#include <q"
READ_FILE = "!(in >> sizes[0] >> sizes[1] >> sizes[2])"

# Code whose fault goes unnoticed in a plain build, and words that its reported cause must contain.
UNDEFINED_BEHAVIOURS = {
    "global_overrun": ("{ volatile int at = 200; route[at] = 0; }", "index 200 out of bounds"),
    "row_overrun": ("{ volatile int at = 101; c += seen[5][at]; }", "index 101 out of bounds"),
    "heap_overrun": ("{ int* volatile p = new int[3]; p[3] = 1; }", "heap-buffer-overflow"),
    "use_after_free": (
        "{ int* volatile p = new int[9]; delete[] p; p[8] = 1; }",
        "heap-use-after-free",
    ),
    "empty_queue": ("{ std::queue<int> q; volatile int x = q.front(); }", "assertion"),
    "vector_index": ("{ std::vector<int> v(3); volatile int x = v[c - 2]; }", "assertion"),
    "overflow": ("{ volatile int x = 2147483647; x = x + c; }", "signed integer overflow"),
    "unset_local": ("{ volatile int x[4]; if (x[1] == -16843010) c = 2; }", "never given"),
    "unset_heap": ("{ volatile char* p = new char[99999]; if (p[99990]) c = 2; }", "never"),
}

# Ways for the sanitized build to fail that show nothing about the program.
CHECKED_BUILD_FAILURES = {
    "compiling": "#error",
    "memory": "for (;;) new char[1 << 22]();",
    "output": "for (static char text[1 << 20];;) fwrite(text, 1, sizeof(text), stdout);",
    "status": 'fputs("no", stderr); return 3;',
}

# These print a count that depends on what lies beyond an array, or crash there.
OVERRUNS = {
    "globals": "c += (route[200 + a * b * 9] != 0); states[499 + a].x = b;",
    "heap": "{ volatile int* p = new int[4]; c += p[a * b * c * 40] != 0; }",
    "stack": "{ volatile int x[4]; c += x[-a * b * 3] % 2 != 0 && x[-a * b * 3] < 999; }",
}

# What a program might leave behind for the next case, if the driver let it.
LEFTOVERS = {
    "break": "{ static char* old = (char*)sbrk(0); char* p = (char*)sbrk(9999);"
    " if (p[9000]++) return 1; sbrk(-9999); }",
    "mapping": "{ char* p = (char*)mmap((void*)0x200000000000, 4096, 3, 0x100022, -1, 0);"
    " if (p == MAP_FAILED || p[0]++) return 1; }",
    "descriptor": "if (dup(0) != 3) return 1;",
    "offset": "if (lseek(1, 0, SEEK_CUR) != 0 || lseek(2, 0, SEEK_END) != 0) return 1;"
    ' write(2, "x", 1);',
    "handler": "if (signal(SIGUSR1, SIG_IGN) != SIG_DFL) return 1;",
    "rounding": "if (fegetround() != FE_TONEAREST) return 1; fesetround(FE_UPWARD);",
    "environment": 'if (getenv("X")) return 1; setenv("X", "1", 1);',
    "random": "{ int first = rand(); srand(1); if (first != rand()) return 1; }",
    "deep_stack": "{ volatile char far[1 << 20]; if (a == 5) far[9] = 1; }",
    "stack_limit": "{ rlimit r; getrlimit(RLIMIT_STACK, &r);"
    " if (r.rlim_cur == r.rlim_max) return 1;"
    " r.rlim_cur = r.rlim_max; if (setrlimit(RLIMIT_STACK, &r)) return 1; }",
}
HEADERS = ["cfenv", "csignal", "cstdio", "queue", "vector", "sys/mman.h", "sys/resource.h"]


def cola_with(code):
    """A right solution to cola that runs `code` at the start of each case."""
    edits = {START_OF_COLA_CASE: code + START_OF_COLA_CASE, "#include <q": STDLIB}
    return Sample("cola/bfs.cpp", edits)


class Examined(CommandTest):
    def report(self, sample, options="", problem=None):
        self.source = sample.write(self.folder, "a")
        command = f'jugbase-gen test {problem or sample.problem} "$1" --json --budget 0 {options}'
        return self.json(f"{command} || [ $? = 1 ]", self.source)

    def line_of(self, text):
        """How a cause starts if it names the first line of the source that contains `text`."""
        lines = self.source.read_text().splitlines()
        return next(f"{self.source.name}:{n}: " for n, line in enumerate(lines, 1) if text in line)


class UndefinedBehaviour(Examined):
    @each(UNDEFINED_BEHAVIOURS)
    def test_is_reported_with_its_line(self, fault):
        code, cause = fault
        report = self.report(pots_with(ON_7_5_5 + code, headers=HEADERS), "--limit 8")
        smallest = report["smallest"]
        self.assertEqual((report["verdict"], smallest["input"]), (UNDEFINED, [7, 5, 5]))
        self.assertRegex(smallest["cause"], f"^{self.line_of(code)}.*{cause}")
        again = self.json(smallest["command"] + " --json", status=1)
        self.assertEqual(again["verdict"], UNDEFINED)

    def test_a_route_that_outgrows_its_array_is_in_the_sample(self):
        sample = Sample("pots/bfs.cpp", {"int route[200];": "struct {int a[190], b[99];} r;"})
        sample.edits["route["] = "r.a["
        sample.edits["int count = 0;"] = "volatile int count = 0;"
        report = self.report(sample, "--count 1000")
        self.assertNotIn(report["verdict"], ["correct", "no-fault-found"])
        self.assertGreaterEqual(max(report["smallest"]["input"]), max(first_longer_than(190)))

    def test_sanitize_gives_the_checked_build_every_input(self):
        sample = Sample("pots/walks.c", {})
        self.assertEqual(self.report(sample, "--limit 32")["sanitized"], 20_000)
        report = self.report(sample, "--limit 32 --sanitize")
        self.assertEqual(report["sanitized"], report["total"])

    @each(CHECKED_BUILD_FAILURES)
    def test_a_checked_build_in_trouble_leaves_the_proof_open(self, code):
        sample = cola_with(f"\n#ifdef __SANITIZE_ADDRESS__\n{code}\n#endif\n")
        report = self.report(sample, "--limit 9")
        self.assertEqual((report["verdict"], report["checked"]), ("no-fault-found", 36))
        self.assertEqual(report["sanitized"], 0)
        self.assertIn("with the sanitizers", report["unproved"][0])


class Driver(Examined):
    needs_memcheck = False

    @each(OVERRUNS)
    def test_records_the_same_table_as_fresh_processes(self, code):
        source = pots_with(code).write(self.folder, "a")
        fast, fresh = (
            self.json(f'jugbase-gen test pots "$1" --limit 9 --all --json {how}', source, status=1)
            for how in ("", "--fresh")
        )
        # Unset stack memory differs under the driver, so the tester must drop its results there.
        runner = "fresh" if code == OVERRUNS["stack"] else "fast"
        self.assertEqual((fast["runner"], fresh["runner"]), (runner, "fresh"))
        self.assertEqual(fast["failures"], fresh["failures"])
        self.sh('jugbase-gen record pots "$1" --limit 9 -o fast.jugs', source)
        self.sh('jugbase-gen record pots "$1" --limit 9 -o fresh.jugs --fresh', source)
        self.sh("jugbase diff fast.jugs fresh.jugs")

    @each(LEFTOVERS)
    def test_puts_back(self, code):
        report = self.report(pots_with(code, headers=HEADERS), "--limit 12")
        self.assertEqual((report["failures"], report["runner"]), (0, "fast"))

    def test_keeps_the_order_of_output_that_takes_several_ways(self):
        ways = 'write(1, "im", 2); syscall(1, 1, "pos", 3); write(dup(1), "s", 1);'
        sample = pots_with("")
        sample.edits['std::cout << "impossible"'] = ways + 'std::cout << "ible"'
        report = self.report(sample, "--limit 6")
        self.assertEqual((report["failures"], report["runner"]), (0, "fast"))

    def test_serves_streams_that_open_the_judges_files_before_main(self):
        (self.folder / "a.cpp").write_text(
            '#include <fstream>\nstd::ifstream in("milk3.in");\nstd::ofstream out("milk3.out");\n'
            + (SOLUTIONS / "milk/dfs.c")
            .read_text()
            .replace('scanf("%d %d %d", &sizes[0], &sizes[1], &sizes[2]) != 3', READ_FILE)
            .replace('printf("%d ", amount)', "out << amount << ' '")
        )
        report = self.json("jugbase-gen test milk3 a.cpp --budget 0 --json")
        self.assertEqual((report["checked"], report["runner"]), (20**3, "fast"))
        report = self.json("jugbase-gen test boj2251 a.cpp --json", status=1)
        self.assertEqual(report["smallest"]["input"], [1, 1, 1])

    def test_serves_an_executable_unless_it_is_static(self):
        for option, runner, notes in [("", "fast", 1), ("-static", "fresh", 2)]:
            self.sh(f'gcc -O2 {option} "$1" -o program', SOLUTIONS / "pots/walks.c")
            report = self.json("jugbase-gen test pots program --limit 5 --json")
            self.assertEqual((report["runner"], len(report["notes"])), (runner, notes))

    def test_a_file_that_it_writes_sends_it_to_fresh_processes(self):
        code = 'if (fopen("log", "r")) return 1; fopen("log", "w");'
        report = self.report(pots_with(code, headers=HEADERS), "--limit 4")
        self.assertEqual((report["failures"], report["runner"]), (0, "fresh"))
        self.assertIn("writes to a file", report["notes"][0])


class ManyCases(Examined):
    def cases_of(self, code, verdict):
        """Checks that the fault has `verdict` and can be repeated, and returns its cases."""
        report = self.report(cola_with(code))
        self.assertEqual(report["verdict"], verdict)
        again = self.json(report["smallest"]["command"] + " --json", status=1)
        self.assertEqual(again["verdict"], verdict)
        return report["smallest"]["cases"]

    def test_wrong_only_as_a_first_case(self):
        code = "static int runs; if (runs++ == 0 && sizes[0] == 83 && sizes[1] == 31) return 1;"
        self.assertEqual(self.cases_of(code, "crash"), [[83, 31, 52]])

    def test_wrong_only_after_a_larger_case(self):
        code = "static int last; if (last > sizes[0] + 1) sizes[0] = 7; last = sizes[0];"
        self.assertEqual(self.cases_of(code, "wrong-answer"), [[4, 1, 3], [2, 1, 1]])

    def test_wrong_only_after_a_distant_case(self):
        code = "static int last = 50; if (abs(last - sizes[0]) > 90) return 1; last = sizes[0];"
        self.assertEqual(len(self.cases_of(code, "crash")), 2)

    def test_wrong_only_after_thousands(self):
        code = "static int runs; if (++runs == 4000) return 1;"
        self.assertEqual(len(self.cases_of(code, "crash")), 4000)

    def test_a_case_that_hangs_is_not_a_sum_of_slow_ones(self):
        code = "static int runs; for (volatile bool on = ++runs == 130; on;) {}"
        report = self.report(cola_with(code), "--count 130 -j 1")
        self.assertEqual((report["verdict"], len(report["smallest"]["cases"])), ("time-limit", 130))

    def test_memory_that_adds_up_is_a_note_past_128_cases_and_a_fault_before(self):
        leak = "{{ char* volatile p = new char[{0}]; memset(p, 1, {0}); }}"
        report = self.report(cola_with(leak.format(20_000)))
        self.assertEqual(report["verdict"], "correct")
        self.assertRegex(report["notes"][0], r"4,9\d\d cases takes \d+ MB.* 32 MB")
        report = self.report(cola_with(leak.format(500_000)), "--limit 30")
        self.assertEqual(report["verdict"], "memory-limit")


class Causes(Examined):
    def test_a_missing_return(self):
        sample = Sample("cola/bfs.cpp", {"  return -1;\n": ""})
        self.assertIn("without returning", self.report(sample)["smallest"]["cause"])

    def test_void_main(self):
        sample = Sample("jugs/one_way.c", {"int main": "void main", "  return 0;": ""})
        cause = self.report(sample, "--limit 3")["smallest"]["cause"]
        self.assertRegex(cause, f"^{self.line_of('void main')}.*exit status")

    def test_a_local_array_may_reach_the_memory_limit_but_not_pass_it(self):
        local = "{{ volatile char a[{} << 20]; a[0] = 1; a[sizeof(a) - 1] = 1; }}"
        self.assertEqual(self.report(pots_with(local.format(60)), "--limit 2")["failures"], 0)
        report = self.report(pots_with(local.format(99)), "--limit 2")
        self.assertIn("stack overflows", report["smallest"]["cause"])

    def test_an_error_of_logic_gets_none(self):
        report = self.report(pots_with("if (a > 20) c = a;"), "--limit 22")
        self.assertEqual((report["smallest"]["cause"], report["notes"]), (None, []))

    def test_the_freopen_hint_comes_exactly_when_freopen_is_the_trouble(self):
        def milk(stem, edits=()):
            files = f'freopen("{stem}.in", "r", stdin); freopen("{stem}.out", "w", stdout);'
            return Sample("milk/dfs.c", {"  if (scanf": files + "if (scanf", **dict(edits)})

        for sample, problem, hinted in [
            (Sample("pots/bfs.cpp", {READ: 'freopen("o", "w", stdout);' + READ}), "pots", True),
            (pots_with('freopen("log", "w", stderr); c = 1;'), "pots", False),
            (milk("mine"), "milk", True),
            (milk("milk3"), "boj2251", True),
            (milk("milk3", {"amount = 0": "amount = 1"}), "milk3", False),
        ]:
            report = self.report(sample, "--sanitize --limit 3", problem)
            self.assertIsNotNone(report["smallest"])
            self.assertEqual(any("freopen" in note for note in report["notes"]), hinted)


class Passes(Examined):
    needs_memcheck = False

    @unittest.skipIf(SANITIZED, "sanitizers add memory")
    def test_give_the_slowest_case_and_the_peak_memory(self):
        heavy = "{ static char m[20 << 20]; char* volatile p = m; memset(p, 1, sizeof(m));"
        heavy += " while (clock() < CLOCKS_PER_SEC / 5) {} }"
        report = self.report(pots_with(ON_7_5_5 + heavy, headers=["ctime"]), "--limit 8")
        self.assertGreaterEqual(report["slowest_seconds"], 0.19)
        self.assertTrue(20 < report["peak_megabytes"] < 30)

    def test_under_a_limit_say_so_and_rows_have_their_notes(self):
        spaced = Sample("cola/bfs.cpp", {'"%d\\n"': '"%d \\n"'}).write(self.folder, "a")
        rows = self.out('jugbase-gen test cola --limit 10 "$1" "$1"', spaced)
        self.assertRegex(rows, r"right on all 45 inputs up to 10.*\n  note: .*Presentation Error")

    def test_have_the_case_that_was_running_when_the_budget_ended(self):
        pots_with("usleep(900000);").write(self.folder, "a")
        report = self.json("jugbase-gen test pots a.cpp --budget 0.2 -j 1 --json")
        self.assertEqual((report["verdict"], report["checked"]), ("no-fault-found", 1))


class Machine(CommandTest):
    def test_a_full_disk_is_not_the_solutions_fault(self):
        if self.sh("unshare -rm mount -t tmpfs none tmp 2>&1; true").stdout:
            self.skipTest("cannot mount a small file system")
        for size in ["4k", "12k", "24k"]:
            report = self.json(
                f"""unshare -rm sh -c 'mount -t tmpfs -o size={size} none tmp &&
                    jugbase-gen test pots "$0" --json' "$1" """,
                SOLUTIONS / "pots/bfs.cpp",
                status=2,
            )
            self.assertRegex(report["message"], "is full|No space left")

    @unittest.skipIf(SANITIZED, "sanitizers reserve terabytes")
    def test_a_lack_of_memory_is_not_the_solutions_fault(self):
        for source, kilobytes in [("pots/bfs.cpp", 50_000), ("pots/homework-3.java", 500_000)]:
            report = self.json(
                f'ulimit -v {kilobytes}; jugbase-gen test pots "$1" --limit 2 --json',
                SOLUTIONS / source,
                status=2,
            )
            self.assertIn("too little memory", report["message"])
