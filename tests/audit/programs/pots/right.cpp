// Right up to limit 4. Its table of visits is local, so it needs its initialiser.
#include <cstdio>

struct State {
  int x, y, move, parent;
};

const char* const kNames[] = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
State queue[14];

int min(int first, int second) { return first < second ? first : second; }

void print_route(int last) {
  int route[4];
  int count = 0;
  for (int at = last; at != 0; at = queue[at].parent) route[count++] = queue[at].move;
  printf("%d\n", count);
  for (int i = count - 1; i >= 0; --i) puts(kNames[route[i]]);
}

int main() {
  int a, b, c;
  scanf("%d %d %d", &a, &b, &c);
  int seen[5][5] = {};
  int goal = 0;
  int tail = 1;
  seen[0][0] = 1;
  for (int head = 0; head < tail; ++head) {
    const int x = queue[head].x, y = queue[head].y;
    if (x == c || y == c) {
      goal = head;
      break;
    }
    const int right = min(x, b - y), left = min(y, a - x);
    const int next_x[] = {a, x, 0, x, x - right, x + left};
    const int next_y[] = {y, b, y, 0, y + right, y - left};
    for (int move = 0; move < 6; ++move) {
      const State next = {next_x[move], next_y[move], move, head};
      if (seen[next.x][next.y] == 1) continue;
      seen[next.x][next.y] = 1;
      queue[tail++] = next;
    }
  }
  if (goal > 0) {
    print_route(goal);
  } else {
    puts("impossible");
  }
  return 0;
}
