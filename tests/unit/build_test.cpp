#include <thread>

#include "build/thread_pool.hpp"
#include "support.hpp"

namespace jugbase {
namespace {

class Writer : public WithTables {};

TEST_F(Writer, WritesTheSameFileOnAnyNumberOfThreads) {
  for (const Problem* problem : kProblems) {
    const std::string alone = contents(build(*problem, 50));
    for (const int threads : {2, 7}) {
      EXPECT_EQ(contents(build(*problem, 50, {}, threads)), alone) << problem->name;
    }
  }
}

TEST_F(Writer, KeepsTheOldTableWhenASolverFails) {
  const std::filesystem::path path = build(kPots, 10);
  const std::string before = contents(path);
  const auto failing = [](const Problem&) -> RowFiller {
    return [](const Capacities& pots, std::span<Cell>) {
      if (pots[0] == 77) throw Error("out of ideas");
    };
  };
  EXPECT_EQ(error_of([&] {
              AtomicFile file(path);
              write_table({kPots, 200, failing, "failing", "1"}, file, 4);
            }),
            "out of ideas");
  EXPECT_EQ(contents(path), before);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}), 1);
}

TEST_F(Writer, ConsumesInOrderAndRunsOnlyALittleAhead) {
  std::atomic<std::uint64_t> produced = 0;
  std::uint64_t consumed = 0;
  std::uint64_t taken = 0;
  map_in_order(
      4, [&] { return taken < 3000 ? std::optional(taken++) : std::nullopt; },
      [&](std::size_t /*thread*/, std::uint64_t number) {
        if (number % 500 == 0) std::this_thread::sleep_for(std::chrono::milliseconds(20));
        ++produced;
        return std::to_string(number);
      },
      [&](const std::string& piece) {
        EXPECT_LE(produced - consumed, 200);
        EXPECT_EQ(piece, std::to_string(consumed++));
      });
  EXPECT_EQ(consumed, 3000);
}

}  // namespace
}  // namespace jugbase
