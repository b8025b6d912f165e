// The main program around a solution in C or C++ that is only a function. README.md beside it gives
// the protocol.

#ifdef __cplusplus
#ifdef JUGBASE_WHOLE_LIBRARY
#include <bits/stdc++.h>
#endif
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;
#else
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif
#endif

static bool jugbase_call(int x, int y, int target);

int main(void) {
  static cookie_io_functions_t discard;
  FILE* const answers = stdout;
  stdout = fopencookie(NULL, "w", discard);
#ifdef __cplusplus
  std::cout.rdbuf(NULL);
#endif
  // Through a pointer, so that the compiler cannot merge one case with the next.
  bool (*volatile const call)(int, int, int) = jugbase_call;
  for (int x = 0, y = 0, target = 0; scanf("%d %d %d", &x, &y, &target) == 3; fflush(answers)) {
    if (target > 0) fputs(call(x, y, target) ? "true" : "false", answers);
    for (int each = 1; each <= -target; ++each) putc_unlocked('0' + call(x, y, each), answers);
    putc('\n', answers);
  }
  return 0;
}

// On the heap, a member that its constructor leaves unset holds garbage.
#ifdef JUGBASE_CHECKED
#define JUGBASE_NEW(type) (*std::unique_ptr<type>(new type()))
#else
#define JUGBASE_NEW(type) type()
#endif

// NOLINTBEGIN(bugprone-suspicious-include)
#define main solution_main
#ifdef __cplusplus
#include "solution.cpp"
#else
#include "solution.c"
#endif
// NOLINTEND(bugprone-suspicious-include)

static bool jugbase_call(int x, int y, int target) { return JUGBASE_CALL(x, y, target); }
