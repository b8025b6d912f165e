#include "cli/commands.hpp"
#include "tester/sandbox/supervisor.hpp"

int main(int argc, char** argv) {
  if (argc > 2 &&
      (argv[1] == jugbase::kSuperviseConfined || argv[1] == jugbase::kSuperviseUnconfined)) {
    return jugbase::supervise({argv + 1, argv + argc});
  }

  using namespace jugbase::cli;
  using namespace std::literals;
  constexpr std::array kCommands{&kBuild, &kSolve, &kTest, &kRecord, &kCheck, &kCases};
  constexpr std::array kLookupCommands{jugbase::kAnyProblem, "diff"sv,  "info"sv, "stats"sv,
                                       "verify"sv,           "export"sv};
  return jugbase::run(
      {.name = "jugbase-gen",
       .summary =
           "Solves every input of a water-jug puzzle, to build tables and to judge programs.",
       .examples = "  jugbase-gen test pots mine.cpp        prove it right, or break it\n"
                   "  jugbase-gen build pots --limit 1000   a larger table for jugbase\n"
                   "  jugbase-gen solve milk 8 9 10         the pours behind an answer\n"
                   "  jugbase-gen cases cola tests/         a small, strong test set\n",
       .commands = kCommands,
       .sibling = "jugbase",
       .sibling_commands = kLookupCommands},
      {argv, argv + argc});
}
