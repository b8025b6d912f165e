"""Right. It takes the moves from a set of strings, so its route depends on the hash seed."""

MOVES = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"}


def apply(move, x, y):
    if move == "FILL(1)":
        return a, y
    if move == "FILL(2)":
        return x, b
    if move == "DROP(1)":
        return 0, y
    if move == "DROP(2)":
        return x, 0
    if move == "POUR(1,2)":
        poured = min(x, b - y)
        return x - poured, y + poured
    poured = min(y, a - x)
    return x + poured, y - poured


a, b, c = map(int, input().split())
queue = [(0, 0, [])]
seen = {"0 0"}
best = None
head = 0
while head < len(queue):
    x, y, route = queue[head]
    head += 1
    if x == c or y == c:
        best = route
        break
    for move in MOVES:
        after = apply(move, x, y)
        key = f"{after[0]} {after[1]}"
        if key not in seen:
            seen.add(key)
            queue.append((after[0], after[1], route + [move]))
if best is None:
    print("impossible")
else:
    print(len(best))
    for i in range(0, len(best)):
        print(best[i])
