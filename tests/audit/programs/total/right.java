// Right up to limit 3. Its static fields outlive the object, so each call clears them.
class Solution {
  static Set<Integer> seen = new HashSet<>();
  static boolean[] totals = new boolean[7];

  public boolean canMeasureWater(int x, int y, int target) {
    if (target > x + y) return false;
    seen.clear();
    Arrays.fill(totals, false);
    search(0, 0, x, y);
    return totals[target];
  }

  void search(int a, int b, int x, int y) {
    if (!seen.add(a * 4 + b)) return;
    totals[a + b] = true;
    search(x, b, x, y);
    search(a, y, x, y);
    search(0, b, x, y);
    search(a, 0, x, y);
    int right = Math.min(a, y - b), left = Math.min(b, x - a);
    search(a - right, b + right, x, y);
    search(a + left, b - left, x, y);
  }
}
