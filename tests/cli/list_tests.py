"""Prints the name of each test in this folder, as a CMake list."""

import sys
import unittest


def names(suite):
    for test in suite:
        yield from names(test) if isinstance(test, unittest.TestSuite) else [test.id()]


loader = unittest.TestLoader()
print(";".join(names(loader.discover("."))), end="")
sys.exit("\n".join(loader.errors) or None)
