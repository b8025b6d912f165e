"""Samples of Pascal. `Language` in tests/cli/toolchains.py explains each name."""

NAME = "Pascal"
EXTENSION = ".pas"
TOOL = "fpc"
PROBE = "fpc -iV"
DEBIAN_PACKAGES = "fp-compiler"

PROGRAM = """var total, n: longint;
begin
  total := 0;
  while not seekeof do begin read(n); total := total + n end;
  if total = SUM then writeln('OUTPUT')
end."""
LINE_BREAK = "'#10'"

COLA_FORMULA = ("cola/formula.pas", "gcd(first, second)")

MISSING_IMPORT = "uses NoSuchThing;\nbegin end."
MISSING_NAME = "NoSuchThing"

PROJECT = {
    "main.pas": "uses Cups;\nbegin writeln(pours) end.",
    "lib/cups.pas": """unit Cups;
interface const pours = 1;
implementation end.""",
}
