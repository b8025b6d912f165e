"""Samples of Java. `Language` in tests/cli/toolchains.py explains each name."""

NAME = "Java"
EXTENSION = ".java"
TOOL = "javac"
PROBE = "javac --version"
DEBIAN_PACKAGES = "default-jdk-headless"
WORKS_BEHIND_A_SHIM = True

PROGRAM = """public class Main {
  public static void main(String[] arguments) {
    int sum = 0;
    for (java.util.Scanner in = new java.util.Scanner(System.in); in.hasNextInt();) {
      sum += in.nextInt();
    }
    if (sum == SUM) System.out.println("OUTPUT");
  }
}"""

MISSING_IMPORT = """import no.such.Thing;
class A { public static void main() {} }"""
MISSING_NAME = "no.such"

OWN_FAULTS = {
    "case": "class A { public static void main(String[] a) { system.out.f(); } }",
    "library": "import java.utl.*;\nclass A {}",
    "method": "class A { Object f(java.util.Queue<A> q) { return q.getFirst(); }}",
}

PROJECT = {
    "src/app/Halve.java": """package app;
import model.Cups;
public class Halve {
  public static void main(String[] a) { System.out.println(new Cups().pours); }
}""",
    "src/model/Cups.java": """package model;
public class Cups {
  public int pours = State.ONE;
  public static void main(String[] a) { System.out.println(7); }
}""",
    "src/model/State.java": "package model;\nclass State { static int ONE = 1; }",
}

FUNCTION = """class Solution {
  public boolean canMeasureWater(int x, int y, int target) {
    System.out.println("debug");
    List<Pair<Integer, Integer>> jugs = new ArrayList<>(List.of(new Pair<>(x, y)));
    int unit = BigInteger.valueOf(jugs.get(0).getKey()).gcd(BigInteger.valueOf(y)).intValue();
    return target <= x + y && target % unit == 0;
  }
}"""
FUNCTION_RUNNER = "fast"

REPOSITORY_FUNCTIONS = {
    "package_and_inner_class.java": """// class Decoy {
package site.medium;
public class Jugs {
  public static void main(String[] arguments) { new java.util.Scanner(System.in).nextInt(); }
  private class Second {
    private boolean canMeasureWater(int x, int y, int t) {
      return t <= x + y && t % gcd(x, y) == 0;
    }
  }
  int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }
}""",
}
