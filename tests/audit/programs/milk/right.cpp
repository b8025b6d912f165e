// Right up to limit 3. It uses the judge's files, and collects its answer in a local array.
#include <cstdio>
#include <cstring>

int size_a, size_b, size_c;
bool seen[4][4];

int min(int first, int second) { return first < second ? first : second; }

void search(int a, int b, int c, int* possible) {
  if (seen[a][b]) return;
  seen[a][b] = true;
  if (a == 0) possible[c] = 1;
  int poured = min(a, size_b - b);
  search(a - poured, b + poured, c, possible);
  poured = min(a, size_c - c);
  search(a - poured, b, c + poured, possible);
  poured = min(b, size_a - a);
  search(a + poured, b - poured, c, possible);
  poured = min(b, size_c - c);
  search(a, b - poured, c + poured, possible);
  poured = min(c, size_a - a);
  search(a + poured, b, c - poured, possible);
  poured = min(c, size_b - b);
  search(a, b + poured, c - poured, possible);
}

int main() {
  freopen("milk3.in", "r", stdin);
  freopen("milk3.out", "w", stdout);
  scanf("%d %d %d", &size_a, &size_b, &size_c);
  int possible[4];
  memset(possible, 0, sizeof(possible));
  search(0, 0, size_c, possible);
  int printed = 0;
  for (int amount = 0; amount <= size_c; ++amount) {
    if (possible[amount] != 1) continue;
    if (printed > 0) putchar(' ');
    printf("%d", amount);
    printed += 1;
  }
  putchar('\n');
  return 0;
}
