#include <fmt/format.h>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/framework/output.hpp"
#include "lesson/answers.hpp"
#include "lesson/graph.hpp"
#include "support/files.hpp"
#include "support/strings.hpp"

namespace jugbase::cli {
namespace {

struct SolveOptions {
  std::vector<std::string> words;
  PuzzleWords puzzle;
  bool all = false;
  bool states = false;
  bool graph = false;
  std::optional<std::string> replay;
  bool json = false;
  std::optional<std::string> svg;
};

Exercise exercise_in(const SolveOptions& options) {
  PuzzleWords puzzle = options.puzzle;
  const std::span words = options.words;
  if (!words.empty() && !is_numeric(words[0])) {
    const Task task = task_named(words[0]);
    if (puzzle.jugs || puzzle.start || puzzle.goal || puzzle.cost || puzzle.tap) {
      throw Error("a PROBLEM has its own rules: --start, --goal, --tap and --cost go with --jugs");
    }
    return exercise_for(task, cases_in(task.problem, words.subspan(1), 1)[0]);
  }

  // Bare numbers are the capacities, and then the amount to measure unless --goal gives that.
  if (!words.empty()) {
    const bool ends_in_goal = !puzzle.goal && words.size() > 1;
    if (puzzle.jugs) throw Error("write a list with commas and no spaces, as in --jugs 12,8,5");
    if (ends_in_goal) puzzle.goal = words.back();
    puzzle.jugs = joined(words.first(words.size() - (ends_in_goal ? 1 : 0)), ",");
  }
  if (!puzzle.jugs) throw Error("solve needs a PROBLEM and its numbers, or --jugs and --goal");
  if (!puzzle.goal && !options.states && !options.graph) {
    throw Error("--jugs needs --goal, such as --goal 4 for 4 in any jug; --states needs none");
  }
  return exercise_for(puzzle);
}

/// Throws for a problem whose answer is not the cost of one route.
void require_one_goal(const Exercise& exercise, const SolveOptions& options) {
  if (exercise.is_goal || options.words.empty() || is_numeric(options.words[0])) return;
  const Puzzle& puzzle = exercise.puzzle();
  throw Error(fmt::format(
      "the answer to {} is not a count of moves. Give its jugs, and a --goal if you need one:\n"
      "  {} solve --jugs {} --start {}{} --states",
      options.words[0], invocation("jugbase-gen"), joined(puzzle.in_use(puzzle.capacities), ","),
      joined(puzzle.in_use(puzzle.start), ","), puzzle.has_tap ? " --tap" : ""));
}

int solve(const SolveOptions& options) {
  const Exercise exercise = exercise_in(options);
  const bool json = options.json;
  if (options.all || options.states || options.graph || options.replay) {
    require_one_goal(exercise, options);
  }
  if (json) remark(exercise.captions.subtitle);

  if (options.replay) {
    const std::string moves =
        *options.replay == "-" ? read_rest(STDIN_FILENO) : read_file(*options.replay);
    const Marking marking = show_replay(exercise, moves, json);
    if (json && !marking.complaint.empty()) remark(marking.complaint);
    print(marking.output);
    return marking.is_cheapest ? kDone : kFound;
  }
  if (options.svg) {
    save_picture(*options.svg, vessels_picture(exercise.puzzle(), exercise.walkthrough.routes,
                                               exercise.captions));
  } else if (options.graph) {
    print(state_graph(exercise));
  } else {
    print((options.all      ? show_all_routes
           : options.states ? show_states
                            : show_routes)(exercise, json));
  }
  return kDone;
}

}  // namespace

void add_solve(CLI::App& app) {
  const auto options = std::make_shared<SolveOptions>();
  CLI::App& command =
      add_command(app, "solve", "Solve one puzzle: its routes, states or graph",
                  "  jugbase-gen solve milk 8 9 10\n"
                  "  jugbase-gen solve --jugs 3,5 --goal 4 --all\n"
                  "  jugbase-gen solve --jugs 3,5 --goal 4 --replay mine.txt\n"
                  "  jugbase-gen solve --jugs 12,8,5 --start 12,0,0 --goal 6,6,0 --svg pours.svg",
                  [options] { return solve(*options); });
  PuzzleWords& puzzle = options->puzzle;
  command.add_option("CASE", options->words, "A problem's name, and the numbers of one case")
      ->type_name("PROBLEM");
  add_text(command, "--jugs", puzzle.jugs, "N,N",
           "The capacities of 2 to 8 vessels, such as 12,8,5");
  add_text(command, "--start", puzzle.start, "N,N",
           "Their levels at first (default: empty, with a tap)");
  add_text(command, "--goal", puzzle.goal, "GOAL",
           "4 in any jug, total=4, or levels such as 6,6,0 or 2,_");
  command.add_flag("--tap", puzzle.tap, "Keep the tap and the drain, although --start is given");
  add_text(command, "--cost", puzzle.cost, "moves|volume", "What to minimise (default: moves)");
  CLI::Option* const graph =
      command.add_flag("--graph", options->graph, "Print the states and moves in Graphviz's DOT");
  CLI::Option* const svg =
      add_text(command, "--svg", options->svg, "FILE", "Draw the vessels, move by move");
  allow_one_of(
      {command.add_flag("--all", options->all, "Count the cheapest routes, and list the first 100"),
       command.add_flag("--states", options->states, "List every state that can be reached"),
       add_text(command, "--replay", options->replay, "FILE", "Check someone's moves, one a line"),
       graph, svg});
  command.add_flag("--json", options->json, "Print a JSON object")->excludes(graph, svg);
  command.add_flag("--explain")->group("");  // As for a query. Here it is what happens anyway.
}

}  // namespace jugbase::cli
