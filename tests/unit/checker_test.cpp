#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <numeric>

#include "jugbase/table.hpp"
#include "support.hpp"
#include "tester/checker/checker.hpp"

namespace jugbase {
namespace {

class CheckerAndTable : public WithTables {};

TEST_F(CheckerAndTable, AgreeOnEveryAnswer) {
  for (const Problem* problem : kProblems) {
    Table table(build(*problem, 9));
    Checker checker({*problem});
    for (const Input& input : all_inputs(*problem, 9)) {
      const std::span numbers = problem->numbers(input);
      const std::string text = table.text({numbers.begin(), numbers.end()});
      ASSERT_FALSE(checker.judge({&input, 1}, text)[0].failed())
          << problem->name << ' ' << problem->text(input);
    }
  }
}

RC_GTEST_PROP(Checker, AcceptsAPlanExactlyWhenPouringItByTheDropReachesTheGoal, ()) {
  const int b = *rc::gen::inRange(2, 12);
  const int a =
      *rc::gen::suchThat(rc::gen::inRange(1, b), [b](int n) { return std::gcd(n, b) == 1; });
  const std::array names{"fill A", "fill B", "empty A", "empty B", "pour A B", "pour B A"};
  const std::array sizes{a, b};
  std::array levels{0, 0};
  std::string plan;
  for (const unsigned move :
       *rc::gen::container<std::vector<unsigned>>(rc::gen::resize(100, rc::gen::inRange(0U, 6U)))) {
    const unsigned jug = move % 2;
    if (move < 4) levels[jug] = move < 2 ? sizes[jug] : 0;
    for (; move >= 4 && levels[jug] > 0 && levels[1 - jug] < sizes[1 - jug]; --levels[jug]) {
      ++levels[1 - jug];
    }
    plan += names[move] + *rc::gen::element<std::string>(" ", "\r\n", "\n\n\t");
  }
  for (int goal = 1; goal <= b; ++goal) {
    const bool reached = levels[0] == goal || levels[1] == goal;
    RC_ASSERT(Checker({kJugs}).judge({{{a, b, goal}}}, plan + "success")[0].failed() != reached);
  }
}

RC_GTEST_PROP(Checker, RejectsAShortestPlanWithAnyMoveLeftOut, ()) {
  const int b = *rc::gen::inRange(3, 1001);
  const int a =
      *rc::gen::suchThat(rc::gen::inRange(1, b), [b](int n) { return std::gcd(n, b) == 1; });
  const std::array<Input, 1> cases{{{a, b, *rc::gen::inRange(a + 1, b + 1)}}};
  Checker checker({kJugs});
  std::string plan = '\n' + checker.expected(cases);
  const std::size_t start =
      plan.rfind('\n', *rc::gen::inRange<std::size_t>(0, plan.find("\nsuccess")));
  plan.erase(start, plan.find('\n', start + 1) - start);
  RC_ASSERT(checker.judge(cases, plan)[0].verdict == Verdict::invalid_moves);
}

}  // namespace
}  // namespace jugbase
