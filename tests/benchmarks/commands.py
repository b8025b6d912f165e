"""Times whole commands against their baselines with hyperfine, and prints a table of ratios.

Usage: commands.py BUILD_FOLDER [NAME...], where a NAME is that of a function in BENCHMARKS.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path


def sh(command: str) -> str:
    return subprocess.run(
        ["bash", "-c", command], check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def seconds(*commands: str, runs: int = 1, rounds: int = 7) -> list[float]:
    """The median time of each command. They take turns, so that drift falls on all alike."""
    times: list[list[float]] = [[] for _ in commands]
    shell = "sh" if any("<" in command for command in commands) else "none"
    for _ in range(rounds):
        subprocess.run(
            [
                "hyperfine",
                "--shell",
                shell,
                "--runs",
                str(runs),
                "--export-json",
                "times",
                *commands,
            ],
            check=True,
            capture_output=True,
        )
        for found, result in zip(times, json.loads(Path("times").read_text())["results"]):
            found += result["times"]
    return [statistics.median(found) for found in times]


def row(what: str, ours: str, baseline: str = "", ratio: str = "") -> None:
    print(f"| {what} | {ours} | {baseline} | {ratio} |", flush=True)


def time_text(time: float) -> str:
    scale, unit = next(
        pair
        for pair in [(1, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")]
        if time >= pair[0] or pair[1] == "ns"
    )
    return f"{time / scale:.3g} {unit}"


def faster(what: str, ours: float, baseline: float) -> None:
    ratio = baseline / ours
    row(what, time_text(ours), time_text(baseline), f"{ratio:.{0 if ratio > 20 else 2}f}× as fast")


def as_long(what: str, ours: float, baseline: float) -> None:
    row(what, time_text(ours), time_text(baseline), f"{ours / baseline:.2f}× the time")


def answers(limit: int) -> int:
    return sum((2 * largest - 1) * largest for largest in range(1, limit + 1))


def build_command(limit: int, threads: int) -> str:
    return f"jugbase-gen build pots --limit {limit} -j {threads} -o {limit}.jugs"


def build() -> None:
    bfs, small, large, both = seconds(
        "baseline_bfs all", build_command(300, 1), build_command(1000, 1), build_command(1000, 2)
    )
    faster("Build at limit 300, an answer, one thread", small / answers(300), bfs / answers(100))
    faster("Build at limit 1000, two threads", both, large)
    as_long("Build at limit 1000, an answer", large / answers(1000), small / answers(300))
    sh(f"/usr/bin/time -f %M -o peak {build_command(1000, 2)}")
    row("Peak memory of that build", f"{int(Path('peak').read_text()) * 1024 / 1e6:.1f} MB")


def formula() -> None:
    bfs, small = seconds("baseline_bfs all", build_command(300, 1) + " --solver formula")
    faster("The same with `formula`", small / answers(300), bfs / answers(100))


def size() -> None:
    row("Table, limit 100", f"{os.path.getsize('100.jugs') / 1e3:.1f} KB")
    row("Table, limit 1000", f"{os.path.getsize('1000.jugs') / 1e3:.0f} KB")


def query() -> None:
    empty, found, small, large = seconds(
        "baseline_empty",
        "jugbase pots 3 5 4",
        "jugbase pots 97 100 3 --table 100.jugs",
        "jugbase pots 997 1000 3 --table 1000.jugs",
        runs=200,
        rounds=15,
    )
    as_long("One query, whole process", found, empty)
    as_long("One query at limit 1000", large, small)


def diff() -> None:
    sh("jugbase-gen build pots --limit 1000 --solver formula -o formula.jugs")
    [compared] = seconds("jugbase diff 1000.jugs formula.jugs", runs=20)
    faster("`diff` of two equal limit-1000 tables", compared, *seconds(build_command(1000, 2)))


def others() -> None:
    for problem in ["cola", "jugs", "milk", "fill", "total", "pails"]:
        [time] = seconds(f"jugbase-gen build {problem} -j 1 -o other.jugs", rounds=3)
        row(
            f"Build `{problem}`, one thread",
            f"{time_text(time)}, {os.path.getsize('other.jugs'):,} bytes",
        )


BENCHMARKS: list[Callable[[], None]] = [build, formula, size, query, diff, others]


def main(folder: Path, names: list[str], benchmarks: list[Callable[[], None]]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["PATH"] = f"{folder / 'bin'}:{folder / 'tests/benchmarks'}:{os.environ['PATH']}"
        os.environ["JUGBASE_DATA"] = scratch
        for limit in 100, 1000:
            sh(build_command(limit, 2) + " --solver formula")
        row("What", "jugbase", "Baseline", "Ratio")
        row("---", "---", "---", "---")
        for benchmark in benchmarks:
            if not names or benchmark.__name__ in names:
                benchmark()


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:], BENCHMARKS)
