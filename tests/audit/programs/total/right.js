// Right up to limit 3. Its set and its flag outlive a call, so each call clears them.
const seen = new Set();
let found = false;

var canMeasureWater = function(x, y, target) {
  if (target > x + y) return false;
  seen.clear();
  found = false;
  const search = (a, b) => {
    if (found || seen.has(a * 4 + b)) return;
    seen.add(a * 4 + b);
    if (a + b === target) found = true;
    search(x, b);
    search(a, y);
    search(0, b);
    search(a, 0);
    const right = Math.min(a, y - b), left = Math.min(b, x - a);
    search(a - right, b + right);
    search(a + left, b - left);
  };
  search(0, 0);
  return found;
};
