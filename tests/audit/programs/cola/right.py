"""Right. It clears its set between cases, and remembers its answers."""

import sys

seen = set()
memo = {}


def fewest_pours(sizes):
    seen.clear()
    layer = {f"{sizes[0]} 0 0"}
    pours = 0
    while len(layer) > 0:
        seen.update(layer)
        following = set()
        for state in layer:
            levels = [int(word) for word in state.split()]
            if levels.count(sizes[0] // 2) == 2:
                return pours
            for x in range(0, 3):
                for y in range(0, 3):
                    if x == y:
                        continue
                    after = levels[:]
                    poured = min(levels[x], sizes[y] - levels[y])
                    after[x] -= poured
                    after[y] += poured
                    following.add(f"{after[0]} {after[1]} {after[2]}")
        layer = following - seen
        pours += 1
    return -1


for line in sys.stdin:
    s, a, b = map(int, line.split())
    if s == 0 and a == 0 and b == 0:
        break
    if s % 2 == 1:
        print("NO")
        continue
    key = (s, min(a, b))
    if key not in memo:
        memo[key] = fewest_pours([s, a, b])
    print(memo[key] if memo[key] >= 0 else "NO")
