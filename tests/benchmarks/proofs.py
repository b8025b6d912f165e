"""Times `test` against a fresh process for each case, or a bare loop, on the same two cores.

Usage: proofs.py BUILD_FOLDER [NAME...], where a NAME is that of a function in BENCHMARKS.
"""

import json
import os
import shutil
import statistics
import sys
from collections.abc import Callable
from pathlib import Path

import commands
from commands import as_long, faster, seconds, sh

SOLUTIONS = Path(__file__).resolve().parents[1] / "solutions/pots"
ALL_POTS = [
    f"{a} {b} {c}\n" for a in range(1, 101) for b in range(1, 101) for c in range(1, max(a, b) + 1)
]
# The start of the fixed order is spread over the whole range, so it stands for a proof.
SAMPLE = 20_000


def case(arguments: str, count: int, sanitized: int = 0) -> float:
    """The time of a case. Like the baseline's, it leaves out compiling."""
    report = json.loads(sh(f"jugbase-gen test pots {arguments} --count {count} -j 2 --json"))
    if (report["runner"], report["checked"], report["sanitized"]) != ("fast", count, sanitized):
        sys.exit(f"not the run that was to be timed: {report}")
    return float(report["seconds"]) / count


def fresh_case(command: str, count: int) -> float:
    for half in 0, 1:
        lines = (ALL_POTS[n * len(ALL_POTS) // count] for n in range(half, count, 2))
        Path(f"half{half}").write_text("".join(lines))
    spawn = f"baseline_spawn {command}"
    return seconds(f"{spawn} < half0 & {spawn} < half1 && wait $!", rounds=1)[0] / count


def race(what: str, target: int, ours: Callable[[], float], command: str, count: int) -> None:
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    rounds = [(ours(), fresh_case(command, count)) for _ in range(3)]
    faster(
        f"`test`, a case, {what} (must reach {target}×)",
        *(statistics.median(times) for times in zip(*rounds)),
    )


def compile_cpp(options: str, program: str) -> None:
    shutil.copy(SOLUTIONS / "bfs.cpp", ".")
    sh(f"g++ {options} bfs.cpp -o {program}")


def plain() -> None:
    compile_cpp("-O2", "plain")
    race("C++", 30, lambda: case("plain", len(ALL_POTS)), "./plain", 3000)


def checked() -> None:
    compile_cpp("-O2", "plain")
    compile_cpp("-O1 -g1 -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS", "checked")
    os.environ["ASAN_OPTIONS"] = "detect_leaks=0"  # As `test` has it; the search for leaks is slow.

    # Memcheck costs the same however many cases there are, so enough of them must share it.
    count = 250_000

    def ours() -> float:
        return case("bfs.cpp --sanitize", count, sanitized=count) - case("plain", count)

    race("the checked builds", 50, ours, "./checked", 400)


def source() -> None:
    """A whole proof of a source, whose checked builds come on top of its executable's."""
    compile_cpp("-O2", "plain")
    proofs = [f"jugbase-gen test pots {each} --budget 0 -j 2" for each in ("bfs.cpp", "plain")]
    as_long("`test pots` of a C++ source, against its executable", *seconds(*proofs, rounds=1))


def python() -> None:
    shutil.copy(SOLUTIONS / "bfs.py", ".")
    # Not by way of a stand-in on the PATH, such as pyenv's, which would slow the baseline.
    interpreter = sh("python3 -c 'import sys, shlex; print(shlex.quote(sys.executable))'").strip()
    race("Python", 40, lambda: case("bfs.py", SAMPLE), f"{interpreter} -I bfs.py", 200)


def java() -> None:
    shutil.copy(SOLUTIONS / "homework-3.java", "Pots.java")
    sh("javac -XDstringConcat=inline -d classes Pots.java")
    command = '"$(command -v java)" -XX:+UseSerialGC -XX:-UsePerfData -cp classes school.week3.Pots'
    race("Java", 80, lambda: case("Pots.java", SAMPLE), command, 40)


def function() -> None:
    """Here the whole command counts, with its compiling and its sample."""
    shutil.copy(SOLUTIONS.parent / "total/solution.cpp", ".")
    proof = "jugbase-gen test leetcode365 solution.cpp --budget 0 -j 2"
    times = seconds(proof, "baseline_bare_loop", rounds=3)
    as_long("`test leetcode365`, against a bare loop", *times)


BENCHMARKS = [plain, checked, source, python, java, function]

if __name__ == "__main__":
    commands.main(Path(sys.argv[1]).resolve(), sys.argv[2:], BENCHMARKS)
