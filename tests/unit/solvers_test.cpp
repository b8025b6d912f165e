#include <rapidcheck.h>

#include <random>

#include "puzzle/forced_walk.hpp"
#include "solvers/solver.hpp"
#include "support.hpp"

namespace jugbase {
namespace {

std::vector<Cell> solved(const Problem& problem, const RowFiller& solve,
                         const Capacities& capacities) {
  std::vector<Cell> row(problem.layout.width(capacities));
  if (!row.empty()) solve(capacities, row);
  return row;
}

TEST(Solvers, AgreeWithTheReferenceOnEverySmallInput) {
  for (const Problem* problem : kProblems) {
    const std::vector<Solver> solvers = solvers_for(*problem);
    const RowFiller reference =
        std::ranges::find(solvers, "reference", &Solver::name)->make(*problem);
    for (const Solver& solver : solvers) {
      if (solver.name == "reference") continue;
      const RowFiller solve = solver.make(*problem);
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
  const auto right_answers = kTotal.judges[0].function.right_answers;
  const RowFiller search = solvers_for(kTotal).front().make(kTotal);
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
    ASSERT_EQ(right_answers({jugs[0], jugs[1]}, limit), truths) << kTotal.text(jugs);
    ASSERT_EQ(right_answers({jugs[1], jugs[0]}, limit), truths) << kTotal.text(jugs);
  }
}

// The reference searches the input as it is given, so this checks the folding.
TEST(Solvers, GiveFoldedInputsTheirOwnAnswers) {
  for (const Problem* problem : {&kMilk, &kFill}) {
    Oracle oracle(*problem);
    const RowFiller reference = solvers_for(*problem).back().make(*problem);
    for (const Input& input : all_inputs(*problem, 10)) {
      Answer expected;
      problem->answer(input, solved(*problem, reference, input), expected);
      ASSERT_EQ(oracle.answer(input), expected) << problem->name << ' ' << problem->text(input);
    }
  }
}

TEST(Routes, ExistForEveryCount) {
  for (const Problem* problem : kProblems) {
    if (!problem->counts_moves()) continue;
    Oracle oracle(*problem);
    Route route;
    for (const Input& input : all_inputs(*problem, problem->has_target() ? 40 : 100)) {
      const Cell count = oracle.answer(input)[0];
      if (count == kNone) continue;
      walk_of(*problem, input, count).write_route(*problem, input, route);
      std::vector<Move> moves;
      std::ranges::transform(route.steps, std::back_inserter(moves), &Step::move);
      const Puzzle puzzle = puzzle_of(*problem, input);
      const Route replayed = replay(puzzle, moves);
      ASSERT_EQ(replayed.cost, count) << problem->text(input);
      ASSERT_TRUE(
          std::ranges::equal(route.steps, replayed.steps, {}, &Step::levels, &Step::levels));
      ASSERT_TRUE(problem->rules.goal.met(puzzle.in_use(route.end()), problem->target(input)));
    }
  }
}

TEST(Routes, AreRefusedForAWrongCount) {
  for (const Cell count : {0, 5, 2'000'000'000}) {
    EXPECT_THAT(error_of([&] {
                  walk_of(kPots, {3, 5, 4}, count);
                }),
                testing::HasSubstr("is wrong"));
  }
}

}  // namespace
}  // namespace jugbase
