#include <rapidcheck.h>

#include <random>

#include "puzzle/route.hpp"
#include "solvers/formula.hpp"
#include "solvers/oracle.hpp"
#include "support.hpp"

namespace jugbase {
namespace {

std::vector<Cell> solved(const Problem& problem, const Solve& solve, const Capacities& capacities) {
  std::vector<Cell> row(problem.layout.width(capacities));
  if (!row.empty()) solve(capacities, row);
  return row;
}

TEST(Solvers, AgreeWithTheReferenceOnEverySmallInput) {
  for (const Problem* problem : kProblems) {
    const std::vector<Solver> solvers = solvers_for(*problem);
    const Solve reference = std::ranges::find(solvers, "reference", &Solver::name)->make(*problem);
    for (const Solver& solver : solvers) {
      if (solver.name == "reference") continue;
      const Solve solve = solver.make(*problem);
      for (std::uint64_t row = 0;
           row < problem->layout.row_count(problem->vessels() == 2 ? 36 : 24); ++row) {
        const Capacities capacities = problem->layout.capacities_of(row);
        ASSERT_EQ(solved(*problem, solve, capacities), solved(*problem, reference, capacities))
            << problem->name << ' ' << solver.name << ' ' << problem->text(capacities);
      }
    }
  }
}

TEST(Solvers, AgreeWithTheReferenceOnASampleUpToTheJudgesLimit) {
  std::mt19937 engine(3414);
  for (const Problem* problem : {&kMilk, &kFill}) {
    const std::vector<Solver> solvers = solvers_for(*problem);
    for (int draw = 0; draw < 150; ++draw) {
      const Capacities capacities =
          problem->layout.capacities_of(engine() % problem->layout.row_count(200));
      ASSERT_EQ(solved(*problem, solvers[0].make(*problem), capacities),
                solved(*problem, solvers[1].make(*problem), capacities))
          << problem->name << ' ' << problem->text(capacities);
    }
  }
}

TEST(Solvers, AgreeWithTheFormulaUpToTheCeiling) {
  EXPECT_TRUE(rc::check([] {
    const Problem& problem = **rc::gen::element(&kPots, &kCola, &kJugs);
    const std::uint64_t rows =
        problem.layout.row_count(static_cast<std::uint64_t>(problem.layout.ceiling));
    const Capacities capacities = problem.layout.capacities_of(
        *rc::gen::resize(100, rc::gen::inRange<std::uint64_t>(0, rows)));
    const std::vector<Solver> solvers = solvers_for(problem);
    RC_ASSERT(solvers.back().name == "formula");
    RC_ASSERT(solved(problem, solvers.front().make(problem), capacities) ==
              solved(problem, solvers.back().make(problem), capacities));
  }));
}

TEST(Solvers, AgreeWithBezoutOnEveryTotalThatTheJudgeAllows) {
  const int limit = kTotal.judges[0].limit;
  const Solve search = solvers_for(kTotal).front().make(kTotal);
  for (std::uint64_t row = 0; row < kTotal.layout.row_count(as_size(limit)); ++row) {
    const Capacities jugs = kTotal.layout.capacities_of(row);
    if (jugs[0] > jugs[1]) continue;
    const std::vector<Cell> cells = solved(kTotal, search, jugs);
    std::string truths(as_size(limit), '0');
    const Cell* const costs = cells.data();
    char* const marks = truths.data();
    for (int cell = 0, end = std::min(jugs[0] + jugs[1], limit); cell < end; ++cell) {
      marks[cell] = costs[cell] != kNone ? '1' : '0';
    }
    ASSERT_EQ(reachable_totals({jugs[0], jugs[1]}, limit), truths) << kTotal.text(jugs);
    ASSERT_EQ(reachable_totals({jugs[1], jugs[0]}, limit), truths) << kTotal.text(jugs);
  }
}

// The reference searches the input as it is given, so this checks the folding.
TEST(Solvers, GiveFoldedInputsTheirOwnAnswers) {
  for (const Problem* problem : {&kMilk, &kFill}) {
    Oracle oracle(*problem);
    const Solve reference = solvers_for(*problem).back().make(*problem);
    for (const Input& input : all_inputs(*problem, 10)) {
      Answer expected;
      problem->answer(input, solved(*problem, reference, input), expected);
      ASSERT_EQ(oracle.answer(input), expected) << problem->name << ' ' << problem->text(input);
    }
  }
}

TEST(Routes, ExistForEveryCount) {
  for (const Problem* problem : {&kPots, &kCola, &kJugs, &kTotal}) {
    Oracle oracle(*problem);
    for (const Input& input : all_inputs(*problem, problem == &kCola ? 100 : 60)) {
      if (const Cell count = oracle.answer(input)[0]; count != kNone) {
        const Route route = route_of(*problem, input, count);
        std::vector<Pair> states;
        route.walk([&](Move /*move*/, Pair levels) { states.push_back(levels); });
        ASSERT_EQ(states.size(), count) << problem->text(input);
        ASSERT_EQ(states.back(), route.end()) << problem->text(input);
      }
    }
  }
}

TEST(Routes, AreRefusedForAWrongCount) {
  for (const Cell count : {0, 5, 2'000'000'000}) {
    EXPECT_THAT(error_of([&] {
                  route_of(kPots, {3, 5, 4}, count);
                }),
                testing::HasSubstr("is wrong"));
  }
}

}  // namespace
}  // namespace jugbase
