"""The main program around a Python solution that is only a function. README.md gives the protocol.

It runs under Python 2 too, which is why its types are in comments.
"""

import bisect
import collections
import copy
import datetime
import functools
import heapq
import io
import itertools
import json
import math
import operator
import os
import random
import re
import string
import sys

PROVIDED = [string, re, datetime, collections, heapq, bisect, copy, math, random]
PROVIDED += [itertools, functools, operator, io, sys, json]
if sys.version_info[0] >= 3:
    import statistics
    import typing
    from typing import Any, Callable  # noqa: F401

    PROVIDED += [statistics, typing]
KEPT = {"abs", "compile", "open", "pow"}
DEPTH = 550000


def give_up(reason):
    # type: (str) -> None
    sys.exit("jugbase cannot run it: " + reason)


def usual_names(source):
    # type: (bytes) -> dict[str, Any]
    """What the site imports: each module, and all that is in it, but never over a built-in name."""
    modules = list(PROVIDED)
    if re.search(br"\bSorted(List|Dict|Set)\b(?![:(]\s*$)", source):
        try:
            modules.append(__import__("sortedcontainers"))
        except ImportError:
            if b"class Sorted" not in source:
                give_up("it uses sortedcontainers, as on the site: install that with pip")
    # Solutions from before Python 3.9 find it there.
    if b"fractions" in source and hasattr(math, "gcd"):
        setattr(__import__("fractions"), "gcd", math.gcd)
    names = {}  # type: dict[str, Any]
    for module in modules:
        public = getattr(module, "__all__", None) or [n for n in dir(module) if n[0] != "_"]
        names.update((name, getattr(module, name)) for name in public if name not in KEPT)
    names.update((module.__name__, module) for module in modules)
    return names


def load():
    # type: () -> Callable[[int, int, int], object]
    """Runs the solution's file as a module, and returns a function that answers one case."""
    path = os.path.join(os.path.dirname(__file__), "solution.py")
    with open(path, "rb") as file:
        source = file.read()
    names = vars(sys.modules.setdefault("solution", type(sys)("solution")))
    names.update(usual_names(source), __file__=path)
    try:
        exec(compile(source, path, "exec"), names)
    except (EOFError, SystemExit):
        pass  # Its own lines for trying it out have asked for input, or are done.
    own = [value for value in names.values() if getattr(value, "__module__", None) == "solution"]
    owners = [each for each in [names.get("Solution")] + own if hasattr(each, "JUGBASE_CALL")]
    if owners:
        owner = owners[0]  # type: Any
        return lambda x, y, target: owner().JUGBASE_CALL(x, y, target)
    function = names["JUGBASE_CALL"]  # type: Callable[[int, int, int], object]
    return function


def depth_of_failure():
    # type: () -> int
    depth, step = 0, sys.exc_info()[2]
    while step is not None:
        depth, step = depth + 1, step.tb_next
    return depth


def main():
    # type: () -> None
    cases = sys.stdin.read().splitlines()
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.setrecursionlimit(DEPTH)
    call = load()
    for line in cases:
        x, y, target = map(int, line.split())
        if target > 0:
            answer = "true" if call(x, y, target) else "false"
        else:
            answer = "".join(["1" if call(x, y, each) else "0" for each in range(1, 1 - target)])
        answers.write(answer + "\n")
        answers.flush()


try:
    main()
except RuntimeError as error:
    capped = sys.version_info >= (3, 12) and type(error).__name__ == "RecursionError"
    if capped and depth_of_failure() < DEPTH // 10:
        give_up("this Python limits recursion through its library: use 3.11, as the site does")
    raise
