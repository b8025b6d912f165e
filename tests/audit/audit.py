"""Judges mutants of right programs by `test` and by a naive judge, and fails if they disagree.

They disagree if `test` passes what the naive judge fails, or fails a program with neither a run
that fails by hand nor a named cause. A pass that leaves work undone counts against `test` too.
"""

import argparse
import itertools
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Any

from mutants import Mutant, mutants
from naive_judge import NaiveJudge, inputs

LANGUAGES = {"cpp": "C++", "py": "Python", "java": "Java", "js": "JavaScript"}
SLOW = {"java", "js"}
# Each kind has its problem, its limit, and a lower limit for the languages that are slow to start.
# The arrays of the programs are just large enough for these.
KINDS = {
    "pots": ("pots", 4, 3),
    "cola": ("cola", 8, 6),
    "milk": ("milk3", 3, 3),
    "total": ("leetcode365", 4, 3),
}
BUDGET, LONG_BUDGET = 20, 60


class Outcome(Enum):
    PASSED = "both pass"
    FAILED = "both fail"
    EXPLAINED = "cause or long run"
    DISPUTED = "disagree"


@dataclass(frozen=True)
class Program:
    suffix: str
    kind: str

    def __str__(self) -> str:
        return f"{LANGUAGES[self.suffix]} {KINDS[self.kind][0]}"

    @property
    def limit(self) -> int:
        _, usual, lower = KINDS[self.kind]
        return lower if self.suffix in SLOW else usual

    @property
    def source(self) -> str:
        return (Path(__file__).parent / f"programs/{self.kind}/right.{self.suffix}").read_text()


@dataclass(frozen=True)
class Result:
    program: Program
    mutant: Mutant
    outcome: Outcome
    why: str
    seconds: float


PROGRAMS = [Program(suffix, kind) for kind in KINDS for suffix in LANGUAGES]


def turns() -> Iterator[Program]:
    """The first 16 turns cover every program. The slow languages play three rounds in seven."""
    for everyone in itertools.cycle([True, False, False, True, False, True, False]):
        yield from (program for program in PROGRAMS if everyone or program.suffix not in SLOW)


def command(build: Path, program: Program, path: Path) -> list[str]:
    problem, limit = KINDS[program.kind][0], str(program.limit)
    return [str(build / "bin/jugbase-gen"), "test", problem, str(path), "--limit", limit]


def run_test(words: list[str], budget: int = BUDGET) -> tuple[int, dict[str, Any]]:
    options = ["--budget", str(budget), "-j", "1", "--json"]
    start = time.monotonic()
    done = subprocess.run(words + options, capture_output=True, text=True, errors="replace")
    # A slow mutant or a busy machine must not look like work that `test` leaves undone.
    if done.returncode != 1 and budget == BUDGET and time.monotonic() - start > budget:
        return run_test(words, LONG_BUDGET)
    try:
        return done.returncode, json.loads(done.stdout)
    except ValueError:
        return done.returncode, {"verdict": "no report", "message": done.stderr, "smallest": None}


def compare(
    status: int, report: dict[str, Any], naive: NaiveJudge, limit: int
) -> tuple[Outcome, str]:
    verdict, smallest = report["verdict"], report["smallest"]
    if status == 0 and verdict in ("correct", "no-fault-found"):
        # The inputs beyond the limit are the one thing that a pass may leave unproved.
        checked, unproved = report["checked"], report.get("unproved", [])
        if len(unproved) > 1 or checked != len(inputs(naive.kind, limit)):
            return Outcome.DISPUTED, f"`test` passes it on {checked} inputs, leaving {unproved}"
        if fault := naive.first_fault(limit):
            return Outcome.DISPUTED, f"`test` passes it, but {fault}"
        return Outcome.PASSED, ""
    if status != 1 or not smallest:
        return Outcome.DISPUTED, f"`test` gives {verdict} and status {status}: {report['message']}"
    cases = smallest["cases"]
    seed = re.match(r"PYTHONHASHSEED=(\d+) ", smallest["command"])
    why = f"`test` gives {verdict} on {cases}, as {smallest['reason']}"
    # A short timeout only ever confirms a limit, so it cannot cause a disagreement.
    if naive.fault(cases, seed[1] if seed else "1", hasty=verdict.endswith("-limit")):
        return Outcome.FAILED if len(cases) == 1 else Outcome.EXPLAINED, why
    if smallest["cause"]:
        return Outcome.EXPLAINED, why
    return Outcome.DISPUTED, f"{why}; but that run passes by hand, and no cause is named"


def judge(build: Path, program: Program, candidates: Iterator[Mutant]) -> Result | None:
    """Judges the first of the candidates that compiles, if any does."""
    start = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="jugbase-audit-") as folder:
        naive = NaiveJudge(program.kind, program.suffix, Path(folder))
        mutant = next((each for each in candidates if naive.compiles(each.source)), None)
        if not mutant:
            return None
        path = Path(folder, f"mutant.{program.suffix}")
        path.write_text(mutant.source)
        outcome, why = compare(*run_test(command(build, program, path)), naive, program.limit)
    return Result(program, mutant, outcome, why, time.monotonic() - start)


def check_original(build: Path, program: Program) -> None:
    result = judge(build, program, iter([Mutant(program.source, "")]))
    if not result:
        sys.exit(f"The right program for {program} does not compile.")
    if result.outcome != Outcome.PASSED:
        sys.exit(f"The right program for {program} does not pass: {result.why}")


def keep(build: Path, result: Result, name: str) -> None:
    program = result.program
    path = build / f"audit/{program.kind}-{name}.{program.suffix}"
    path.parent.mkdir(exist_ok=True)
    path.write_text(result.mutant.source)
    again = " ".join(command(build, program, path))
    print(f"DISAGREEMENT in {program}, {result.mutant.edit}\n  {result.why}\n  {again}", flush=True)


def print_table(results: list[Result]) -> None:
    rows: dict[str, list[Result]] = defaultdict(list)
    for result in sorted(results, key=lambda each: str(each.program)):
        rows[str(result.program)].append(result)
    heads = ["mutants", *(outcome.value for outcome in Outcome), "seconds each"]
    print(f"\n{'':22}", *heads, sep="  ")
    for name, row in [*rows.items(), ("all", results)]:
        counts = Counter(result.outcome for result in row)
        seconds = sum(result.seconds for result in row) / len(row)
        cells = [len(row), *(counts[outcome] for outcome in Outcome), f"{seconds:.1f}"]
        print(f"{name:22}", *(f"{c:>{len(head)}}" for c, head in zip(cells, heads)), sep="  ")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("count", type=int, nargs="?", default=1000, help="the number of mutants")
    parser.add_argument("seed", type=int, nargs="?", default=1, help="what chooses them")
    arguments = parser.parse_args()
    build, count, seed = arguments.build.resolve(), arguments.count, arguments.seed
    if count < 1:
        parser.error("the count must be at least 1")

    order = list(itertools.islice(turns(), count))
    # The workers share each program's iterator, so its first mutants that compile are the ones
    # judged, whichever worker takes them.
    chance = random.Random(seed)
    candidates = {each: iter(mutants(each.source, each.suffix, chance)) for each in PROGRAMS}
    results: list[Result] = []
    start = time.monotonic()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        try:
            list(pool.map(lambda program: check_original(build, program), dict.fromkeys(order)))
            print(f"The right programs pass. Judging {count} mutants of seed {seed}.", flush=True)
            for result in filter(None, pool.map(lambda p: judge(build, p, candidates[p]), order)):
                results.append(result)
                if result.outcome == Outcome.DISPUTED:
                    keep(build, result, f"{seed}-{len(results)}")
                if len(results) % 50 == 0:
                    print(f"{len(results)} mutants in {time.monotonic() - start:.0f} s", flush=True)
        finally:
            # Without this, an error or Ctrl-C would wait for all the remaining mutants.
            pool.shutdown(cancel_futures=True)
    print_table(results)
    if len(results) < count:
        print(f"Some programs ran out of mutants, so only {len(results)} were judged.")
    return int(any(result.outcome == Outcome.DISPUTED for result in results))


if __name__ == "__main__":
    sys.exit(main())
