#include "cli/commands.hpp"

namespace {

using namespace jugbase::cli;

void add_commands(CLI::App& app, const std::string& first_word) {
  add_query(app, first_word);
  for (const auto add : {add_diff, add_info, add_stats, add_verify, add_export}) add(app);
}

}  // namespace

int main(int argc, char** argv) {
  using namespace std::literals;
  constexpr std::array kGeneratorCommands{"build"sv,  "solve"sv, "test"sv,
                                          "record"sv, "check"sv, "cases"sv};
  return run(
      {.name = "jugbase",
       .summary = "Answers water-jug puzzles from a table of every input.",
       .examples =
           "  jugbase pots 3 5 4             the judge's output for one case\n"
           "  jugbase cola < cases.txt       and for a file of them\n"
           "  jugbase pots 3 5 4 --explain   each move, with the levels\n"
           "  jugbase diff pots mine.jugs    where two tables differ\n"
           "  jugbase stats pots             the spread of answers, and the hardest inputs\n",
       .add_commands = add_commands,
       .sibling = "jugbase-gen",
       .sibling_commands = kGeneratorCommands},
      {argv, argv + argc});
}
