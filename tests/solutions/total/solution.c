// As pasted from LeetCode's editor: no headers, and no main.
int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }

// NOLINTNEXTLINE(readability-*): the site gives this line.
bool canMeasureWater(int x, int y, int target) {
  return target <= x + y && target % gcd(x, y) == 0;
}
