class Solution:
    def canMeasureWater(self, x: int, y: int, target: int) -> bool:
        if target > x + y:
            return False
        return x % 2 == 1 or y % 2 == 1 or target % 2 == 0
