"""Right up to limit 4. Its set and its memo belong to the class, so they outlive a call."""


class Solution:
    seen = set()
    memo = {}

    def canMeasureWater(self, x: int, y: int, target: int) -> bool:
        if target > x + y:
            return False
        if target == x or target == y:
            return True
        key = x * 4 + y
        if key not in self.memo:
            self.memo[key] = self.totals(x, y)
        return self.memo[key][target] == 1

    def totals(self, x, y):
        self.seen.clear()
        reached = [0] * 9
        waiting = {"0,0"}
        while len(waiting) > 0:
            state = waiting.pop()
            self.seen.add(state)
            a, b = map(int, state.split(","))
            reached[a + b] = 1
            right = min(a, y - b)
            left = min(b, x - a)
            following = [(x, b), (a, y), (0, b), (a, 0)]
            following.append((a - right, b + right))
            following.append((a + left, b - left))
            for after in following:
                name = f"{after[0]},{after[1]}"
                if name not in self.seen:
                    waiting.add(name)
        return reached
