"""Samples of TypeScript. `Language` in tests/cli/toolchains.py explains each name."""

NAME = "TypeScript"
EXTENSION = ".ts"
TOOL = "node"
PROBE = "tsc --version"
DEBIAN_PACKAGES = "node-typescript nodejs"

PROGRAM = r"""const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const total = words.reduce((sum: number, word: string) => sum + Number(word), 0);
if (total === SUM) console.log("OUTPUT");"""

MISSING_IMPORT = "import {thing} from 'no-such-thing';\nthing();"
MISSING_NAME = "no-such-thing"

PROJECT = {
    "main.ts": "import {pours} from './cups';\nconsole.log(String(pours));",
    "cups.ts": "export const pours: number = 1;",
}

FUNCTION = """function canMeasureWater(x: number, y: number, target: number): boolean {
  const gcd = (a: number, b: number): number => b ? gcd(b, a % b) : a;
  console.log("debug");
  return target <= x + y && target % gcd(x, y) === 0;
};"""
FUNCTION_RUNNER = "fast"

REPOSITORY_FUNCTIONS = {
    "module.ts": """const gcd = (a, b) => b ? gcd(b, a % b) : a;
export const canMeasureWater = (x: number, y, t) => t <= x + y && t % gcd(x, y) == 0;""",
}
