// Right up to limit 8. It clears its table between cases, and remembers its answers.
#include <cstdio>
#include <cstring>

struct State {
  int level[3], pours;
};

int sizes[3];
bool seen[8][8];
int memo[9][8];
State queue[16];

int min(int first, int second) { return first < second ? first : second; }

int fewest_pours() {
  memset(seen, 0, sizeof(seen));
  const State start = {{sizes[0], 0, 0}, 0};
  int tail = 0;
  queue[tail++] = start;
  seen[0][0] = true;
  for (int head = 0; head < tail; ++head) {
    const State now = queue[head];
    int halves = 0;
    for (int i = 0; i < 3; ++i) halves += now.level[i] * 2 == sizes[0];
    if (halves == 2) return now.pours;
    for (int from = 0; from < 3; ++from) {
      for (int to = 0; to < 3; ++to) {
        if (from == to) continue;
        const int poured = min(now.level[from], sizes[to] - now.level[to]);
        State next = now;
        next.level[from] -= poured;
        next.level[to] += poured;
        next.pours += 1;
        if (seen[next.level[1]][next.level[2]]) continue;
        seen[next.level[1]][next.level[2]] = true;
        queue[tail++] = next;
      }
    }
  }
  return -1;
}

int main() {
  int s, a, b;
  while (scanf("%d %d %d", &s, &a, &b) == 3 && s != 0) {
    sizes[0] = s;
    sizes[1] = a;
    sizes[2] = b;
    if (memo[s][a] == 0) memo[s][a] = fewest_pours();
    if (memo[s][a] < 0) {
      puts("NO");
    } else {
      printf("%d\n", memo[s][a]);
    }
  }
  return 0;
}
