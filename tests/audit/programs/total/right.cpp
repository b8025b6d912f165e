// Right up to limit 4. Its table outlives the object, so each call clears it.
bool seen[5][5];

class Solution {
 public:
  bool canMeasureWater(int x, int y, int target) {
    if (target > x + y) return false;
    memset(seen, 0, sizeof(seen));
    int totals[9] = {};
    push(0, 0);
    for (int head = 0; head < tail; ++head) {
      const int a = first[head], b = second[head];
      totals[a + b] = 1;
      push(x, b);
      push(a, y);
      push(0, b);
      push(a, 0);
      const int right = a < y - b ? a : y - b;
      push(a - right, b + right);
      const int left = b < x - a ? b : x - a;
      push(a + left, b - left);
    }
    bool found = false;
    for (int total = 1; total <= x + y; ++total) {
      if (totals[total] == 1 && total == target) found = true;
    }
    return found;
  }

 private:
  void push(int a, int b) {
    if (seen[a][b]) return;
    seen[a][b] = true;
    first[tail] = a;
    second[tail] = b;
    tail += 1;
  }

  int first[14], second[14];
  int tail = 0;
};
