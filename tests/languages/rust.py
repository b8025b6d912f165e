"""Samples of Rust. `Language` in tests/cli/toolchains.py explains each name."""

NAME = "Rust"
EXTENSION = ".rs"
TOOL = "rustc"
PROBE = "rustc --version"
DEBIAN_PACKAGES = "rustc"

PROGRAM = """fn main() {
  let text = std::io::stdin().lines().map(|line| line.unwrap() + " ").collect::<String>();
  let sum: i32 = text.split_whitespace().map(|word| word.parse::<i32>().unwrap()).sum();
  if sum == SUM { println!("OUTPUT"); }
}"""

COLA_FORMULA = ("cola/formula.rs", "gcd(sizes[1], sizes[2])")

MISSING_IMPORT = "use no_such_thing::Thing;\nfn main() {}"
MISSING_NAME = "no_such_thing"

OWN_FAULTS = {
    "library": "use std::colections::HashMap;\nfn main() {}",
}

PROJECT = {
    "src/main.rs": 'mod cups;\nfn main() { println!("{}", cups::pours()); }',
    "src/cups/mod.rs": "pub fn pours() -> i32 { 1 }",
}

FUNCTION = """impl Solution {
    pub fn can_measure_water(x: i32, y: i32, target: i32) -> bool {
        println!("debug");
        target <= x + y && target % Self::gcd(x, y) == 0
    }
    fn gcd<'a>(a: i32, b: i32) -> i32 { if b == 0 { a } else { Self::gcd(b, a % b) } }
}"""
FUNCTION_RUNNER = "fast"

REPOSITORY_FUNCTIONS = {
    "module.rs": """use crate::Solution;
fn gcd(a: i32, b: i32) -> i32 { if b == 0 { a } else { gcd(b, a % b) } }
impl Solution {
    fn can_measure_water(x: i32, y: i32, t: i32) -> bool { t <= x + y && t % gcd(x, y) == 0 }
}
fn main() { panic!(); }
#[cfg(test)]
mod tests { use elsewhere::*; }""",
}
