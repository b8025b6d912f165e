"""Prints the name of each test in this folder, as a CMake list.

With the argument `skipped`, it prints only those that would be skipped.
"""

import sys
import unittest


def tests_in(suite):
    for test in suite:
        yield from tests_in(test) if isinstance(test, unittest.TestSuite) else [test]


def is_skipped(test):
    method = getattr(test, test.id().split(".")[-1], None)
    return any(getattr(part, "__unittest_skip__", False) for part in (test, method))


loader = unittest.TestLoader()
tests = tests_in(loader.discover("."))
wanted = filter(is_skipped, tests) if "skipped" in sys.argv else tests
print(";".join(test.id() for test in wanted), end="")
sys.exit("\n".join(loader.errors) or None)
