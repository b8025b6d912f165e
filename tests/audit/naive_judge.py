"""A judge that is too plain to be wrong. It shares no code with `test`, and isolates nothing."""

import itertools
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

Case = Sequence[int]
State = tuple[int, ...]

MANY_CASES = {"cola", "total"}
# The seconds and megabytes of a case, as in docs/limits.md.
ALLOWANCES = {"pots": (1, 64), "cola": (1, 32), "milk": (3, 128), "total": (3, 512)}
# What goes before and after a function, to make it a program.
MAINS = {
    "cpp": (
        "#include <cstdio>\n#include <cstring>\n",
        """int main() {
          for (int x, y, t; scanf("%d %d %d", &x, &y, &t) == 3;)
            puts(Solution().canMeasureWater(x, y, t) ? "true" : "false");
        }""",
    ),
    "py": (
        "import sys\n",
        "for line in sys.stdin:\n"
        "    print('true' if Solution().canMeasureWater(*map(int, line.split())) else 'false')",
    ),
    "java": (
        "import java.util.*;\n",
        """class Main { public static void main(String[] arguments) throws Exception {
          var in = new StringTokenizer(new String(System.in.readAllBytes()));
          while (in.hasMoreTokens()) System.out.println(new Solution().canMeasureWater(
              Integer.parseInt(in.nextToken()), Integer.parseInt(in.nextToken()),
              Integer.parseInt(in.nextToken())));
        } }""",
    ),
    "js": (
        "",
        """;for (const line of require("fs").readFileSync(0, "utf8").trim().split("\\n"))
          console.log(canMeasureWater(...line.split(" ").map(Number)) ? "true" : "false");""",
    ),
}


def inputs(kind: str, limit: int) -> list[Case]:
    return [
        (a, b, c)
        for a, b, c in itertools.product(range(1, limit + 1), repeat=3)
        if {"pots": c <= max(a, b), "cola": a == b + c}.get(kind, True)
    ]


def moves(sizes: Case, state: State) -> Iterator[tuple[str, State]]:
    """Every move with its name. Two vessels have a tap and a drain, and three have neither."""
    def after(levels: dict[int, int]) -> State:
        return tuple(levels.get(vessel, level) for vessel, level in enumerate(state))

    for i, j in itertools.permutations(range(len(sizes)), 2):
        poured = min(state[i], sizes[j] - state[j])
        yield f"POUR({i + 1},{j + 1})", after({i: state[i] - poured, j: state[j] + poured})
        if len(sizes) == 2:
            yield f"FILL({i + 1})", after({i: sizes[i]})
            yield f"DROP({i + 1})", after({i: 0})


def distances(sizes: Case, start: State) -> dict[State, int]:
    found, queue = {start: 0}, [start]
    for state in queue:
        for _, following in moves(sizes, state):
            if following not in found:
                found[following] = found[state] + 1
                queue.append(following)
    return found


def fewest(sizes: Case, start: State, is_goal: Callable[[State], bool]) -> int | None:
    return min((n for state, n in distances(sizes, start).items() if is_goal(state)), default=None)


def answer(kind: str, case: Case) -> list[str]:
    a, b, c = case
    if kind == "pots":
        return [str(fewest((a, b), (0, 0), lambda state: c in state) or "impossible")]
    if kind == "cola":
        halves = [0, a / 2, a / 2]
        return [str(fewest(case, (a, 0, 0), lambda state: sorted(state) == halves) or "NO")]
    if kind == "milk":
        return [str(z) for z in sorted(z for x, _, z in distances(case, (0, 0, c)) if x == 0)]
    return ["true" if any(x + y == c for x, y in distances((a, b), (0, 0))) else "false"]


def is_right(kind: str, cases: Sequence[Case], words: list[str]) -> bool:
    expected = [word for case in cases for word in answer(kind, case)]
    if kind != "pots" or expected == ["impossible"]:
        return words == expected
    [(a, b, c)] = cases
    state: State = (0, 0)
    for word in words[1:]:
        state = dict(moves((a, b), state)).get(word, ())
        if not state:
            return False
    return words[:1] == expected == [str(len(words) - 1)] and c in state


class NaiveJudge:
    """Compiles and runs one program, in a folder of its own."""

    def __init__(self, kind: str, suffix: str, folder: Path) -> None:
        self.kind, self.suffix, self.folder = kind, suffix, folder
        self.seconds, megabytes = ALLOWANCES[kind]
        if suffix != "cpp":
            self.seconds *= 2 if (kind, suffix) == ("cola", "java") else 3
            megabytes += 256
        # The virtual machines reserve far more memory than they use, so they cap it themselves.
        capped = ["prlimit", f"--data={megabytes << 20}"]
        java = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]
        self.compiler, self.command = {
            "cpp": (["g++", "-O2", "-o", "main"], [*capped, "./main"]),
            "py": (
                [sys.executable, "-S", "-c", "compile(open('Main.py').read(), '', 'exec')"],
                [*capped, sys.executable, "-S", "Main.py"],
            ),
            "java": (
                ["javac", *(f"-J{option}" for option in java)],
                ["java", *java, f"-Xmx{megabytes}m", "-cp", ".", "Main"],
            ),
            "js": (["node", "--check"], ["node", f"--max-old-space-size={megabytes}", "Main.js"]),
        }[suffix]

    def compiles(self, source: str) -> bool:
        before, after = MAINS[self.suffix] if self.kind == "total" else ("", "")
        name = f"Main.{self.suffix}"
        (self.folder / name).write_text(before + source + after)
        done = subprocess.run([*self.compiler, name], cwd=self.folder, capture_output=True)
        return done.returncode == 0

    def fault(self, cases: Sequence[Case], hash_seed: str = "1", hasty: bool = False) -> str:
        """What is wrong with one process that is given these cases, or nothing.

        Its time is CPU time, so that a busy machine changes nothing. A hasty run gets a second.
        """
        lines = [" ".join(map(str, case)) for case in cases]
        given, printed, written = (self.folder / n for n in ("milk3.in", "stdout", "milk3.out"))
        given.write_text("\n".join(lines) + ("\n0 0 0\n" if self.kind == "cola" else "\n"))
        written.unlink(missing_ok=True)
        seconds = 1 if hasty else min(self.seconds * len(cases), 60)
        with given.open() as stdin, printed.open("w") as stdout:
            status = subprocess.call(
                ["prlimit", f"--cpu={seconds}", f"--fsize={1 << 20}", "--core=0", *self.command],
                cwd=self.folder,
                env={"PATH": os.environ["PATH"], "PYTHONHASHSEED": hash_seed},
                stdin=stdin,
                stdout=stdout,
                stderr=subprocess.DEVNULL,
            )
        # A solution to milk3 may use the judge's files or the standard streams.
        words = (written if written.exists() else printed).read_text("latin-1").split()
        run = lines[0] if len(lines) == 1 else f"{len(lines)} cases from {lines[0]} to {lines[-1]}"
        if status != 0:
            return f"on {run} it ends with status {status}"
        return "" if is_right(self.kind, cases, words) else f"on {run} it prints {words[:30]}"

    def first_fault(self, limit: int) -> str:
        every = inputs(self.kind, limit)
        runs = [[case] for case in every]
        if self.kind in MANY_CASES:
            runs += [every, every[::-1], every * 2]
        return next(filter(None, map(self.fault, runs)), "")
