"""Makes the small textual slips that contestants make. Many of the results do not compile."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass

# A slip has a weight, a pattern, and what may stand in place of a match. The heavy ones tend to
# leave a fault that hides, and the light ones tend to hang, which is slow to judge.
SLIPS: list[tuple[float, str, list[str]]] = [
    (6, r" = (\{\}|\{0\}|-?\w+)(?=[,;])", [""]),
    (2, r" < ", [" <= "]),
    (2, r" <= ", [" < ", " == "]),
    (2, r" > ", [" >= "]),
    (2, r" >= ", [" > ", " == "]),
    (1, r"(?<= )==(?==? )", ["!="]),
    (1, r" ===? ", [" <= ", " >= "]),
    (1, r"(?<= )!=(?==? )", ["=="]),
    (1, r" !==? ", [" < ", " > "]),
    (1, r" && ", [" || "]),
    (1, r" \|\| ", [" && "]),
    (1, r" and ", [" or "]),
    (1, r" or ", [" and "]),
    (1, r" \+(?==? )", [" -"]),
    (1, r" -(?==? )", [" +"]),
    (1, r" [-+]= ", [" = "]),
    (1, r" [-+] \w+(?![\w.(\[])", [""]),
    (1, r" (\*|//?) ", [" + ", " % "]),
    (1, r"\bmin\b", ["max"]),
    (1, r"\bsorted\b", ["list"]),
    (1, r"\btrue\b", ["false"]),
    (1, r"\bfalse\b", ["true"]),
    (1, r"\bTrue\b", ["False"]),
    (1, r"\bFalse\b", ["True"]),
    (1, r"\bcontinue\b", ["break"]),
    (1, r"\bbreak\b", ["continue"]),
    (2, r"\bstatic ", [""]),
    (3, r"(?<=  )(?=(int|bool) \w+(\[| =))", ["static "]),
    (0.5, r"\ba\b", ["b"]),
    (0.5, r"\bb\b", ["a"]),
    (0.5, r"\bx\b", ["y"]),
    (0.5, r"\by\b", ["x"]),
    (0.3, r"!(?=[\w(])|\bnot ", [""]),
    (0.3, r"\+\+", ["--"]),
]
NOT_CODE = re.compile(r'\s*(#|//|/?\*|"""|import |from |$)')


@dataclass(frozen=True)
class Mutant:
    source: str
    edit: str


def slips(line: str, suffix: str) -> Iterator[tuple[float, str]]:
    """Each way to get one line wrong, with its weight."""
    indent = line[: len(line) - len(line.lstrip())]
    if suffix == "py" and not line.endswith(":"):
        yield 3, indent + "pass"
    elif line.endswith(";"):
        yield 3, indent + ";"
    for weight, pattern, replacements in SLIPS:
        for match in re.finditer(pattern, line):
            for replacement in replacements:
                yield weight, line[: match.start()] + replacement + line[match.end() :]
    for match in re.finditer(r"\b\d+\b", line):
        before, number, after = line[: match.start()], int(match[0]), line[match.end() :]
        yield 1, f"{before}{number + 1}{after}"
        yield 1, f"{before}{number - 1}{after}"
        # Only the size of an array is this large.
        if number > 3 and before.endswith(("[", "Array(", "] * ")):
            yield 3, f"{before}{number - 1}{after}"
            yield 3, f"{before}{number // 2}{after}"


def mutants(source: str, suffix: str, chance: random.Random) -> list[Mutant]:
    """All the distinct mutants of a source, shuffled so that heavy slips tend to come early."""
    lines = source.split("\n")
    weights: dict[Mutant, float] = {}
    for index, line in enumerate(lines):
        if NOT_CODE.match(line):
            continue
        for weight, wrong in slips(line, suffix):
            text = "\n".join([*lines[:index], wrong, *lines[index + 1 :]])
            edit = f"line {index + 1}: `{line.strip()}` became `{wrong.strip()}`"
            if wrong != line:
                weights[Mutant(text, edit)] = weight
    return sorted(weights, key=lambda mutant: chance.expovariate(weights[mutant]))
