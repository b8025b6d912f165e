// As pasted from LeetCode's editor: no headers, and no main.
class Solution {
 public:
  // NOLINTNEXTLINE(readability-*): the site gives this line.
  bool canMeasureWater(int x, int y, int target) {
    return target <= x + y && target % gcd(x, y) == 0;
  }
};
