// Calls a solution to LeetCode 365 on all of its inputs, on two threads, and judges nothing.

#include <array>
#include <cstdint>
#include <cstdio>
#include <numeric>
#include <thread>

using std::gcd;  // NOLINT(misc-unused-using-decls): the solution uses it

#include "../../solutions/total/solution.cpp"  // NOLINT(bugprone-suspicious-include)

namespace {

constexpr int kLimit = 1000;

bool call(int x, int y, int target) { return Solution().canMeasureWater(x, y, target); }

void count_true(int first_x, std::int64_t& count) {
  bool (*volatile const not_inlined)(int, int, int) = call;
  std::int64_t found = 0;
  for (int x = first_x; x <= kLimit; x += 2) {
    for (int y = 1; y <= kLimit; ++y) {
      for (int target = 1; target <= kLimit; ++target) found += not_inlined(x, y, target) ? 1 : 0;
    }
  }
  count = found;
}

}  // namespace

int main() {
  std::array<std::int64_t, 2> counts{};
  std::thread other([&] { count_true(2, counts[1]); });
  count_true(1, counts[0]);
  other.join();
  std::printf("%ld\n", counts[0] + counts[1]);
}
