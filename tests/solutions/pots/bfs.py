"""Right."""

from collections import deque

NAMES = ["FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"]


def main() -> None:
    a, b, c = map(int, input().split())
    routes: dict[tuple[int, int], list[str]] = {(0, 0): []}
    queue = deque(routes)
    while queue:
        x, y = now = queue.popleft()
        if c in now:
            print(len(routes[now]), *routes[now], sep="\n")
            return
        right, left = min(x, b - y), min(y, a - x)
        states = [(a, y), (x, b), (0, y), (x, 0), (x - right, y + right), (x + left, y - left)]
        for name, state in zip(NAMES, states):
            if state not in routes:
                routes[state] = routes[now] + [name]
                queue.append(state)
    print("impossible")


main()
