"""Samples of C++. `Language` in tests/cli/toolchains.py explains each name."""

NAME = "C++"
EXTENSION = ".cpp"
TOOL = "g++"
PROBE = "g++ --version"
DEBIAN_PACKAGES = "g++"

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
    "main.cpp": """#include "Cups.hpp"
#include "print.cpp"
int main() { print(Cups().pours()); }""",
    "Cups.hpp": "struct Cups { Cups(); int pours(); int count; };",
    "Cups.cpp": """#include "Cups.hpp"
Cups::Cups() : count(1) {}
int Cups::pours() { return count; }""",
    "print.cpp": '#include <cstdio>\nvoid print(int n) { printf("%d\\n", n); }',
}

FUNCTION = r"""static const auto fast = [] { ios::sync_with_stdio(false); return 0; }();
class Solution {
 public:
  int calls = 0;
  bool canMeasureWater(int x, int y, int target) {
    cout << "debug" << endl;
    printf("%d\n", x);
    return ++calls == 1 && target <= x + y && target % __gcd(x, y) == 0;
  }
};
int main() { return 1; }"""
FUNCTION_RUNNER = "fast"

REPOSITORY_FUNCTIONS = {
    "namespace_and_lost_header.cpp": """#include "../common/leetcode.h"
namespace p365 { struct Jugs { bool canMeasureWater(int x, int y, int t); }; }
bool p365::Jugs::canMeasureWater(int x, int y, int t) {
  return t <= x + y && t % gcd(x, y) == 0;
}""",
    "free_function_and_rare_header.cpp": """bool canMeasureWater(int x, int y, int t) {
  regex rare;
  return t <= x + y && t % gcd(x, y) == 0;
}""",
}
