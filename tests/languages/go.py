"""Samples of Go. `Language` in tests/cli/toolchains.py explains each name."""

NAME = "Go"
EXTENSION = ".go"
TOOL = "go"
PROBE = "go version"
DEBIAN_PACKAGES = "golang-go"
WORKS_BEHIND_A_SHIM = True

PROGRAM = """package main
import "fmt"
func main() {
  sum := 0
  for n := 0; ; sum += n { if _, end := fmt.Scan(&n); end != nil { break } }
  if sum == SUM { fmt.Println("OUTPUT") }
}"""

MISSING_IMPORT = """package main
import "example.org/no/thing"
func main() { thing.Do() }"""
MISSING_NAME = "no/thing"

PROJECT = {
    "main.go": """package main
import "fmt"
func main() { fmt.Println(pours()) }""",
    "search.go": """package main
import "halve/cups"
func pours() int {return cups.One() * k}""",
    "sizes.go": """package main
const (
  k = 1
)""",
    "cups/count.go": "package cups\nfunc One() int { return 1 }",
    "go.mod": """module halve
go 1.19
""",
}

FUNCTION = """func canMeasureWater(x int, y int, target int) bool {
    fmt.Println("debug")
    unit := new(big.Int).GCD(nil, nil, big.NewInt(int64(x)), big.NewInt(int64(y)))
    return target <= x + y && target % int(unit.Int64()) == 0
}"""
FUNCTION_RUNNER = "fresh"

REPOSITORY_FUNCTIONS = {
    "own_test.go": """package p365

import (
    "testing"

    "example.org/check"
)

func TestIt(t *testing.T) { check.True(t, CanMeasureWater(3, 5, 4)) }
func main() {}
func CanMeasureWater(x, y, t int) bool { return t <= x + y && t % gcd(x, y) == 0 }
func gcd(a, b int) int { if b == 0 { return a }; return gcd(b, a % b) }""",
}
