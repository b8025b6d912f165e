#include "cli/commands.hpp"
#include "tester/sandbox/supervisor.hpp"

namespace {

using namespace jugbase::cli;

void add_commands(CLI::App& app, const std::string& /*first_word*/) {
  for (const auto add : {add_build, add_solve, add_test, add_record, add_check, add_cases}) {
    add(app);
  }
}

}  // namespace

int main(int argc, char** argv) {
  // Each sandbox starts this same program again, as its supervisor.
  if (argc > 2 &&
      (argv[1] == jugbase::kSuperviseConfined || argv[1] == jugbase::kSuperviseUnconfined)) {
    return jugbase::supervise({argv + 1, argv + argc});
  }

  using namespace std::literals;
  constexpr std::array kLookupCommands{kAnyProblem, "diff"sv,   "info"sv,
                                       "stats"sv,   "verify"sv, "export"sv};
  return run(
      {.name = "jugbase-gen",
       .summary = "Solves water-jug puzzles, to explain them, build tables and judge programs.",
       .examples = "  jugbase-gen test pots mine.cpp        prove it right, or break it\n"
                   "  jugbase-gen build pots --limit 1000   a larger table for jugbase\n"
                   "  jugbase-gen solve milk 8 9 10         the pours behind an answer\n"
                   "  jugbase-gen cases cola tests/         a small, strong test set\n",
       .add_commands = add_commands,
       .sibling = "jugbase",
       .sibling_commands = kLookupCommands,
       .failure_status = argc > 1 && argv[1] == "check"sv ? kCheckFailed : kFailed},
      {argv, argv + argc});
}
