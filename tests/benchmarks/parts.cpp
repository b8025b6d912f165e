// The stages that an answer passes through, each by itself.

#include <benchmark/benchmark.h>

#include <random>

#include "build/table_writer.hpp"
#include "puzzle/case_reader.hpp"
#include "puzzle/input_order.hpp"
#include "query/table_reader.hpp"
#include "tester/checker/checker.hpp"
#include "tester/sandbox/scratch_folder.hpp"

namespace jugbase {
namespace {

/// The last block of a table at the judge's limit, solved.
struct SolvedBlock {
  const Problem& problem;
  int limit = problem.judges[0].limit;
  std::uint64_t first = problem.layout.row_count(static_cast<std::uint64_t>(limit)) - kRowsPerBlock;
  std::vector<std::vector<Cell>> rows{kRowsPerBlock};
  RowFiller solver = solvers_for(problem).front().make(problem);

  explicit SolvedBlock(const Problem& of) : problem(of) { solve(); }

  void solve() {
    for (std::uint64_t number = first; std::vector<Cell> & row : rows) {
      const Capacities capacities = problem.layout.capacities_of(number++);
      row.resize(problem.layout.width(capacities));
      if (!row.empty()) solver(capacities, row);
    }
  }

  std::string encode(BlockEncoder& encoder) const {
    for (std::uint64_t number = first; const Row row : rows) {
      encoder.add(problem.layout.capacities_of(number++), row);
    }
    return encoder.finish();
  }

  void count_cells(benchmark::State& state) const {
    std::int64_t cells = 0;
    for (const Row row : rows) cells += std::ssize(row);
    state.SetItemsProcessed(state.iterations() * cells);
  }
};

std::vector<Input> random_pots(int limit) {
  std::mt19937 engine(3414);
  const auto up_to = [&](int most) { return std::uniform_int_distribution(1, most)(engine); };
  std::vector<Input> inputs(4096);
  for (Input& input : inputs) {
    input = {up_to(limit), up_to(limit)};
    input[2] = up_to(std::max(input[0], input[1]));
  }
  return inputs;
}

void solve(benchmark::State& state, const Problem* problem) {
  SolvedBlock block(*problem);
  while (state.KeepRunning()) block.solve();
  block.count_cells(state);
}

void encode(benchmark::State& state, const Problem* problem) {
  const SolvedBlock block(*problem);
  BlockEncoder encoder({*problem, block.limit, Origin::solver});
  while (state.KeepRunning()) benchmark::DoNotOptimize(block.encode(encoder));
  block.count_cells(state);
}

/// Among the rows whose width is the limit. No other row is solved.
void probe(benchmark::State& state) {
  const auto limit = static_cast<int>(state.range());
  static const ScratchFolder folder;
  const std::filesystem::path path = folder.path() / std::to_string(limit);
  const auto last_rows = [limit](const Problem& problem) -> RowFiller {
    return [limit, solve = solvers_for(problem).back().make(problem)](const Capacities& pots,
                                                                      std::span<Cell> row) {
      if (std::ssize(row) >= limit - 1) solve(pots, row);
    };
  };
  if (!exists(path)) {
    AtomicFile file(path);
    write_table({kPots, limit, last_rows, "formula", ""}, file, 2);
  }
  TableReader table(path);
  std::vector<Input> inputs = random_pots(limit);
  for (Input& input : inputs) input[1] = limit;
  for (const Input& input : inputs) table.answer(input);
  while (state.KeepRunningBatch(std::ssize(inputs))) {
    for (const Input& input : inputs) benchmark::DoNotOptimize(table.answer(input)[0]);
  }
}

void parse_case(benchmark::State& state) {
  const std::vector<Input> inputs = random_pots(100);
  const std::string text = framed({kPots}, inputs);
  while (state.KeepRunningBatch(std::ssize(inputs))) {
    read_cases({kPots}, text_from(text), [](auto cases) { benchmark::DoNotOptimize(cases); });
  }
}

void judge_route(benchmark::State& state) {
  const std::vector<Input> inputs = inputs_for(kPots, {99, 100}, 100);
  Checker judge({kPots});
  const std::string output = judge.expected(inputs);
  while (state.KeepRunningBatch(std::ssize(inputs))) {
    benchmark::DoNotOptimize(judge.judge(inputs, output));
  }
}

BENCHMARK(probe)->Arg(100)->Arg(4000);
BENCHMARK(parse_case);
BENCHMARK(judge_route);

}  // namespace
}  // namespace jugbase

int main(int argc, char** argv) {
  for (const jugbase::Problem* problem : jugbase::kProblems) {
    const std::string name(problem->name);
    benchmark::RegisterBenchmark(("solve/" + name).c_str(), jugbase::solve, problem);
    benchmark::RegisterBenchmark(("encode/" + name).c_str(), jugbase::encode, problem);
  }
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
