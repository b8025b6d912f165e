"""The samples of each language, from tests/languages/, and whether this machine can run them.

CI has every toolchain, so there a test that lacks one fails instead of being skipped.
"""

import os
import runpy
import subprocess
from dataclasses import dataclass, field

from support import ROOT


@dataclass
class Language:
    """What the generic tests need of a language. Its file sets these names, in capitals."""

    name: str  # As in its C++ declaration.
    extension: str
    tool: str  # The first command that jugbase-gen looks for on the PATH.
    probe: str  # A shell command that succeeds if the toolchain is installed.
    debian_packages: str  # Those of the toolchain, with spaces between them.

    # Reads numbers to the end of its input, and prints the line OUTPUT if they add up to SUM.
    # The tests replace both words.
    program: str

    # A source that imports what is not installed, and the name that the report must give.
    missing_import: str
    missing_name: str

    # A program of several files that prints 1, by their paths. The first is the solution, and it
    # needs all the others, apart from its own tests.
    project: dict

    line_break: str = r"\n"  # How to write one inside the string that holds OUTPUT.
    works_behind_a_shim: bool = False  # Whether `tool` may be a script that starts the real one.

    # Sources, by name, that fail by their own fault although it looks like the machine's.
    own_faults: dict = field(default_factory=dict)

    # A right program for cola in tests/solutions/, and the text of its call of gcd.
    cola_formula: tuple = ()

    # A right solution to LeetCode 365 that also prints something. It is required if the language
    # has a caller. Its runner is "fast" if a driver serves the language, and otherwise "fresh".
    function: str = ""
    function_runner: str = "fresh"

    # More right solutions, by file name, in the forms that repositories keep them. Each contains
    # `t <= x + y`, which a test changes to make it wrong.
    repository_functions: dict = field(default_factory=dict)

    @property
    def file_name(self):
        return "a" + self.extension

    def program_for(self, total=4, output="1"):
        """By default, the program is right on the case 2 1 1 of cola."""
        output = output.replace("\n", self.line_break)
        return self.program.replace("SUM", str(total)).replace("OUTPUT", output)

    def require(self, test):
        require(test, self.probe, f": install {self.debian_packages}")


def load(path):
    names = runpy.run_path(str(path))
    fields = Language.__annotations__
    return Language(**{name: names[name.upper()] for name in fields if name.upper() in names})


LANGUAGES = {path.stem: load(path) for path in sorted(ROOT.glob("tests/languages/*.py"))}


def languages_with(attribute):
    return {key: language for key, language in LANGUAGES.items() if getattr(language, attribute)}


def works(command):
    return subprocess.run(command, shell=True, capture_output=True, cwd="/").returncode == 0


def require(test, command, advice=""):
    """Skips the test unless `command` works."""
    if not works(command):
        test.assertNotIn("JUGBASE_ALL_LANGUAGES", list(os.environ), f"`{command}` fails{advice}")
        test.skipTest(f"`{command}` fails{advice}")
