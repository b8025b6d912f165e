"""Right. It uses USACO's files, and leaves them open."""

import itertools

source, sink = open("milk3.in"), open("milk3.out", "w")
sizes = [int(word) for word in source.read().split()]
states = [(0, 0, sizes[2])]
seen = set(states)
for state in states:
    for giver, taker in itertools.permutations(range(3), 2):
        levels = list(state)
        poured = min(levels[giver], sizes[taker] - levels[taker])
        levels[giver] -= poured
        levels[taker] += poured
        after = levels[0], levels[1], levels[2]
        if after not in seen:
            seen.add(after)
            states.append(after)
print(*sorted(c for a, _, c in seen if a == 0), file=sink)
