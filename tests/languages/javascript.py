"""Samples of JavaScript. `Language` in tests/cli/toolchains.py explains each name."""

NAME = "JavaScript"
EXTENSION = ".js"
TOOL = "node"
PROBE = "node --version"
DEBIAN_PACKAGES = "nodejs"
WORKS_BEHIND_A_SHIM = True

PROGRAM = r"""const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
if (words.reduce((sum, word) => sum + Number(word), 0) === SUM) console.log("OUTPUT");"""

COLA_FORMULA = ("cola/formula.js", "gcd(first, second)")

MISSING_IMPORT = "require('no-such-thing');"
MISSING_NAME = "no-such-thing"

PROJECT = {
    "index.js": "console.log(String(require('./lib/jug-math').pours));",
    "lib/jug-math.js": "exports.pours = require('./one.json');",
    "lib/one.json": "1",
}

FUNCTION = """const gcd = (a, b) => b ? gcd(b, a % b) : a;
var canMeasureWater = function(x, y, target) {
  console.log("debug");
  const queue = new Queue([x]).enqueue(y);
  unit = gcd(queue.dequeue(), queue.front());
  return target <= x + y && target % unit === 0 && queue.size() === 1;
};
module.exports = canMeasureWater;  // no line end"""
FUNCTION_RUNNER = "fast"

REPOSITORY_FUNCTIONS = {
    "module.js": """import assert from "assert";
import {
  inspect as show,
} from "util";
const gcd = (a, b) => b ? gcd(b, a % b) : a;

export function canMeasureWater(x, y, t) {
  process.stdout.write(show(x));
  return t <= x + y && t % gcd(x, y) == 0;
}
assert(canMeasureWater(3, 5, 4));
test("it", () => { throw 1; });
export default canMeasureWater;""",
    "class.js": """const gcd = (a, b) => b ? gcd(b, a % b) : a;
class Solution { canMeasureWater(x, y, t) { return t <= x + y && t % gcd(x, y) == 0; } }""",
}
