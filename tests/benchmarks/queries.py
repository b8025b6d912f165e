"""Times queries of each problem through each interface, on inputs drawn anew in every run.

Usage: queries.py BUILD_FOLDER [NAME...], where a NAME is that of a function in BENCHMARKS.
"""

import json
import math
import os
import random
import shutil
import statistics
import sys
from pathlib import Path
from time import perf_counter

import commands
from commands import as_long, faster, row, seconds, sh, time_text

LIMITS = dict(pots=100, cola=100, jugs=1000, milk=200, fill=200, total=1000, pails=100)
COUNTS_MOVES = ["pots", "cola", "jugs", "total"]


def draw(problem: str, limit: int) -> tuple[int, ...]:
    while True:
        a, b, c, d = (int(random.random() * limit) + 1 for _ in range(4))
        if problem == "cola" and a > b:
            return a, b, a - b
        if problem == "pots" and c <= max(a, b):
            return a, b, c
        if problem == "jugs" and a <= b >= c and math.gcd(a, b) == 1:
            return a, b, c
        if problem == "pails":
            return a, b, c, 2 * d - random.getrandbits(1)
        if problem in ("milk", "fill", "total"):
            return (a, b, c, d)[: 3 + (problem == "fill")]


def table(problem: str, limit: int) -> str:
    path = f"{problem}-{limit}.jugs"
    if not Path(path).exists():
        quickest = "formula" if problem in ("pots", "cola", "jugs") else "bfs"
        sh(f"jugbase-gen build {problem} --limit {limit} --solver {quickest} -o {path}")
    return path


def query(problem: str, limit: int, count: int) -> str:
    """Writes `count` cases to a file, and returns the command that answers them."""
    lines = (" ".join(map(str, draw(problem, limit))) + "\n" for _ in range(count))
    Path("cases").write_text("".join(lines))
    return f"jugbase {problem} --table {table(problem, limit)} < cases"


def race(what: str, ours: str, baseline: str, rounds: int = 15) -> None:
    sh(f"cmp <({ours}) <({baseline} < cases)")
    faster(what, *seconds(ours, f"{baseline} < cases", rounds=rounds))


def time_on_cases(program: list[str]) -> float:
    path = shutil.which(program[0]) or program[0]
    streams = [
        (os.POSIX_SPAWN_OPEN, 0, "cases", os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
    ]
    start = perf_counter()
    os.waitpid(os.posix_spawn(path, program, {}, file_actions=streams), 0)
    return perf_counter() - start


def library(problem: str, limit: int, command: str) -> None:
    call = f"library {table(problem, limit)} {len(draw(problem, limit))} < cases"
    turns = [(float(sh(call).split()[0]), *seconds(command, rounds=1)) for _ in range(15)]
    times = map(statistics.median, zip(*turns))
    as_long("The same by `Table::answer`, against the command line", *times)


def steps() -> None:
    for limit in 100, 1000, 4000:
        ours = query("pots", limit, 3_000_000) + " --steps"
        what = f"3 million `pots --steps`, limit {limit}, against the formula"
        race(what, ours, "baseline_formula")
        library("pots", limit, ours)


def as_saved() -> None:
    ours = query("pots", 100, 1_000_000) + " --steps"
    clean = Path("cases").read_bytes()
    for style, text in [
        ("CSV with Windows line ends", clean.replace(b" ", b",").replace(b"\n", b"\r\n")),
        ("a number a line", clean.replace(b" ", b"\n")),
    ]:
        Path("cases").write_bytes(text)
        race(f"1 million `pots --steps` as {style}, against the formula", ours, "baseline_formula")


def small_batches() -> None:
    """No shell starts these, since its time would drown theirs."""
    for limit in 100, 1000, 4000:
        for count in 1000, 10_000, 100_000:
            ours = query("pots", limit, count) + " --steps"
            sh(f"cmp <({ours}) <(baseline_formula < cases)")
            programs = [ours.replace(" < cases", "").split(), ["baseline_formula"]]
            turns = [[time_on_cases(program) for program in programs] for _ in range(200)]
            what = f"{count:,} `pots --steps`, limit {limit}, against the formula"
            as_long(what, *map(statistics.median, zip(*turns)))


def memory() -> None:
    """The opened blocks of this table are more than the cache may keep."""
    sh(f"/usr/bin/time -f %M -o peak {query('milk', 300, 500_000)} > /dev/null")
    peak = int(Path("peak").read_text()) * 1024
    row("Peak memory of 500,000 `milk`, limit 300", f"{peak / 1e6:.0f} MB")


def problems() -> None:
    for problem, limit in list(LIMITS.items())[1:]:
        ours = query(problem, limit, 1_000_000) + " --steps" * (problem in COUNTS_MOVES)
        what = f"1 million `{problem}`, against its solver for each"
        race(what, ours, f"baseline_solver {problem}", rounds=5)
        library(problem, limit, ours)


def views() -> None:
    ours = query("pots", 100, 200_000)
    race("200,000 routes of `pots`, against a BFS for each", ours, "baseline_bfs")
    plain, *others = seconds(ours, f"{ours} --json", f"{ours} --explain")
    for option, time in zip(["--json", "--explain"], others):
        as_long(f"`{option}` for those, against the routes", time, plain)


def build_all() -> None:
    [time] = seconds("jugbase-gen build all -j 2", rounds=3)
    row("`build all` on two threads", time_text(time))


def passes() -> None:
    build = "jugbase-gen build milk -j 1 -o other.jugs"
    times = seconds(f"jugbase export {table('milk', 200)}", build, rounds=3)
    as_long("`export milk`, against building it on one thread", *times)
    for problem, limit in ("pots", 100), ("pots", 1000), ("fill", 200):
        jobs = (f"jugbase {command} {table(problem, limit)}" for command in ("stats", "verify"))
        times = seconds(*jobs, runs=100 if limit == 100 else 1, rounds=3)
        as_long(f"`stats {problem}`, limit {limit}, against `verify`", *times)


def survey() -> None:
    """Every command on every problem, with no baseline: a slow one stands out from its kind."""
    for problem, full in LIMITS.items():
        for limit in full // 7, full * 2 // 5:
            path, ask = table(problem, limit), query(problem, limit, 100_000)
            inputs = json.loads(sh(f"jugbase info {path} --json"))["inputs"]
            case = " ".join(map(str, draw(problem, limit)))
            jobs = {
                "a query": (f"jugbase {problem} {case} --table {path}", 1),
                "a case": (ask, 100_000),
                "`--json`": (f"{ask} --json", 100_000),
                "`info`": (f"jugbase info {path}", 1),
                "`verify`": (f"jugbase verify {path}", 1),
                "`stats`": (f"jugbase stats {path}", 1),
                "`solve`": (f"jugbase-gen solve {problem} {case}", 1),
                "`diff`": (f"jugbase diff {path} {path}", 1),
                "`export`, a line": (f"jugbase export {path}", inputs),
                "`cases`": (f"rm -rf set; jugbase-gen cases {problem} set --limit {limit}", 1),
                "`check`": (f"jugbase-gen check {problem} set/02-*.in set/02-*.out", 1),
            }
            if problem in COUNTS_MOVES:
                jobs["`--explain`"] = (f"{ask} --explain", 100_000)
            times = seconds(*(command for command, _ in jobs.values()), rounds=1)
            figures = (f"{job} {time_text(t / jobs[job][1])}" for job, t in zip(jobs, times))
            row(f"`{problem}`, limit {limit}", "; ".join(figures))


BENCHMARKS = [steps, as_saved, small_batches, memory, problems, views, build_all, passes, survey]

if __name__ == "__main__":
    commands.main(Path(sys.argv[1]).resolve(), sys.argv[2:], BENCHMARKS)
