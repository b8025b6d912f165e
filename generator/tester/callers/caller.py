"""The main program around a Python solution that is only a class. README.md gives the protocol."""

import bisect
import collections
import copy
import functools
import heapq
import itertools
import math
import operator
import os
import random
import re
import string
import sys
import typing

PROVIDED = [string, re, collections, heapq, bisect, copy, math, random, itertools, functools]
PROVIDED += [operator, sys, typing]
KEPT = {"abs", "compile", "pow"}


def usual_names() -> dict[str, typing.Any]:
    """What the site imports: each module, and all that is in it, but never over a built-in name."""
    names: dict[str, typing.Any] = {}
    for module in PROVIDED:
        public = getattr(module, "__all__", None) or [n for n in dir(module) if n[0] != "_"]
        names.update((name, getattr(module, name)) for name in public if name not in KEPT)
    return names | {module.__name__: module for module in PROVIDED} | {"__name__": "solution"}


def main() -> None:
    answers, sys.stdout = sys.stdout, open(os.devnull, "w")
    sys.setrecursionlimit(550_000)
    path = os.path.join(os.path.dirname(__file__), "solution.py")
    names = usual_names()
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), names)
    solution = names["Solution"]
    for line in sys.stdin:
        x, y, target = map(int, line.split())
        if target > 0:
            answer = "true" if solution().canMeasureWater(x, y, target) else "false"
        else:
            targets = range(1, 1 - target)
            answer = "".join(["1" if solution().canMeasureWater(x, y, t) else "0" for t in targets])
        print(answer, file=answers, flush=True)


main()
