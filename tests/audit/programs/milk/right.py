"""Right up to limit 3. It uses the judge's files, and gathers its answer in a set of strings."""

with open("milk3.in") as source:
    sizes = [int(word) for word in source.read().split()]
seen = [[False] * 4 for _ in range(4)]
amounts = set()


def search(a, b, c):
    if seen[a][b]:
        return
    seen[a][b] = True
    if a == 0:
        amounts.add(str(c))
    poured = min(a, sizes[1] - b)
    search(a - poured, b + poured, c)
    poured = min(a, sizes[2] - c)
    search(a - poured, b, c + poured)
    poured = min(b, sizes[0] - a)
    search(a + poured, b - poured, c)
    poured = min(b, sizes[2] - c)
    search(a, b - poured, c + poured)
    poured = min(c, sizes[0] - a)
    search(a + poured, b, c - poured)
    poured = min(c, sizes[1] - b)
    search(a, b + poured, c - poured)


search(0, 0, sizes[2])
sink = open("milk3.out", "w")
sink.write(" ".join(sorted(amounts)) + "\n")
sink.close()
