#include "cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace jugbase::cli;
  using namespace std::literals;
  constexpr std::array kCommands{&kQuery, &kDiff, &kInfo, &kStats, &kVerify, &kExport};
  constexpr std::array kGeneratorCommands{"build"sv,  "solve"sv, "test"sv,
                                          "record"sv, "check"sv, "cases"sv};
  return jugbase::run(
      {.name = "jugbase",
       .summary = "Answers water-jug puzzles from a table of every input.",
       .examples =
           "  jugbase pots 3 5 4             the judge's output for one case\n"
           "  jugbase cola < cases.txt       and for a file of them\n"
           "  jugbase pots 3 5 4 --explain   each move, with the levels\n"
           "  jugbase diff pots mine.jugs    where two tables differ\n"
           "  jugbase stats pots             the spread of answers, and the hardest inputs\n",
       .commands = kCommands,
       .sibling = "jugbase-gen",
       .sibling_commands = kGeneratorCommands},
      {argv, argv + argc});
}
