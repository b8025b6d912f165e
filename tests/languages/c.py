"""Samples of C. `Language` in tests/cli/toolchains.py explains each name."""

from support import SOLUTIONS

NAME = "C"
EXTENSION = ".c"
TOOL = "gcc"
PROBE = "gcc --version"
DEBIAN_PACKAGES = "gcc"
WORKS_BEHIND_A_SHIM = True

PROGRAM = """#include <stdio.h>
int main(void) {
  int sum = 0, n;
  while (scanf("%d", &n) == 1) sum += n;
  if (sum == SUM) puts("OUTPUT");
  return 0;
}"""

MISSING_IMPORT = "#include <no_such_thing.h>\nint main(void) { return 0; }"
MISSING_NAME = "no_such_thing.h"

PROJECT = {
    "src/main.c": r"""#include <stdio.h>
#include "halve/cups.h"
int main(void) { printf("%d\n", pours()); }
""",
    "include/halve/cups.h": "int pours(void);",
    "src/search.c": "extern int first; int pours(void) { return first; }",
    "src/data.c": "int first = 1;",
}

FUNCTION = (SOLUTIONS / "total/solution.c").read_text()
FUNCTION_RUNNER = "fast"
