#include <fmt/format.h>

#include <optional>
#include <string>

#include "cli/commands.hpp"
#include "cli/framework/json.hpp"
#include "cli/framework/output.hpp"
#include "cli/puzzle_options.hpp"
#include "cli/vessels_picture.hpp"
#include "puzzle/catalog.hpp"
#include "puzzle/judge_text.hpp"
#include "support/quantity.hpp"

namespace jugbase::cli {
namespace {

/// A walkthrough, and the words around it.
struct Solved {
  Walkthrough walkthrough;
  std::string title;
  std::vector<std::string> headings{};  ///< One for each route, where the answer is a list of them.
  bool is_list = false;
};

std::string cost_text(const Walkthrough& walkthrough, const Walkthrough::Way& way) {
  std::string moves = counted(way.steps.size(), "move");
  if (walkthrough.puzzle.cost == Cost::moves) return moves;
  return fmt::format("{} poured in {}", grouped(static_cast<std::uint64_t>(way.cost)), moves);
}

Solved solve_case(std::span<const std::string> words) {
  const Task task = task_named(words[0]);
  const Problem& problem = task.problem;
  const Input input = cases_in(problem, words.subspan(1), 1)[0];
  Solved solved{walk_through(problem, input),
                fmt::format("{} {}: ", problem.name, problem.text(input))};
  const Walkthrough& found = solved.walkthrough;
  solved.is_list = problem.has_list_answer();
  if (problem.counts_moves()) {
    solved.title =
        headline(task, input, found.answer.empty() ? kNone : static_cast<Cell>(found.answer[0]));
  } else if (problem.rules.question == Question::every_target) {
    solved.title += counted(found.ways.size(), "amount");
    for (const Walkthrough::Way& way : found.ways) {
      solved.headings.push_back(fmt::format("{} in {}: {}", way.target,
                                            found.names[problem.rules.goal.vessel],
                                            cost_text(found, way)));
    }
  } else {
    for (std::size_t field = 0; field < found.answer.size(); ++field) {
      solved.title += fmt::format("{} {}, ", problem.answer_fields()[field], found.answer[field]);
    }
    solved.title += "after " + counted(found.ways[0].steps.size(), "move");
  }
  return solved;
}

Solved solve_puzzle(const PuzzleOptions& options) {
  const Puzzle puzzle = options.puzzle();
  const PuzzleOptions::Aim aim = options.aim(puzzle);
  Walkthrough found = walk_through(puzzle, aim.is_goal);
  std::string title = fmt::format(
      "jugs {}, goal {}: {}", joined(std::span(puzzle.capacities).first(puzzle.vessels), " "),
      aim.words, found.ways.empty() ? "impossible" : cost_text(found, found.ways[0]));
  return {std::move(found), std::move(title)};
}

Json route_json(const Walkthrough::Way& way) {
  Json route = Json::array();
  for (const auto& [move, levels] : way.steps) {
    route.push_back({{"move", move}, {"levels", levels}});
  }
  return route;
}

Json solved_json(const Solved& solved) {
  const Walkthrough& found = solved.walkthrough;
  Json json{{"answer", solved.is_list         ? Json(found.answer)
                       : found.answer.empty() ? Json()
                                              : Json(found.answer[0])}};
  for (const Walkthrough::Way& way : found.ways) {
    (solved.headings.empty() ? json["route"] : json["routes"][std::to_string(way.target)]) =
        route_json(way);
  }
  return json;
}

std::string solved_text(const Solved& solved) {
  std::string text = solved.title + '\n';
  for (std::size_t number = 0; const Walkthrough::Way& way : solved.walkthrough.ways) {
    if (!solved.headings.empty()) text += fmt::format("\n{}\n", solved.headings[number++]);
    text += solved.walkthrough.text(way);
  }
  return text;
}

int solve(CommandLine& line) {
  std::vector<std::string> words;
  std::optional<std::string> svg;
  bool json = false;
  line.positionals("CASE", words, false, "A problem's name, and the numbers of one case");
  const PuzzleOptions options(line);
  line.flag("--json", json, "Print a JSON object");
  line.file("--svg", svg, "Draw the vessels, move by move");
  line.parse();
  if (json && svg) throw Error("choose one of --json and --svg");
  if (!words.empty() && options.given()) {
    throw Error(
        find_task(words[0])
            ? "a PROBLEM has its own rules: --start, --goal, --tap and --cost go with --jugs"
            : "write a list with commas and no spaces, as in --jugs 12,8,5");
  }

  const Solved solved = words.empty() ? solve_puzzle(options) : solve_case(words);
  if (svg) {
    save_picture(*svg, vessels_picture(solved.walkthrough, solved.title, solved.headings));
  } else {
    print(json ? json_line(solved_json(solved)) : solved_text(solved));
  }
  return kDone;
}

}  // namespace

constinit const Command kSolve{
    .name = "solve",
    .summary = "Show the pours that solve one case, or any puzzle of up to eight vessels",
    .examples =
        "  jugbase-gen solve milk 8 9 10\n"
        "  jugbase-gen solve --jugs 3,5 --goal any=4\n"
        "  jugbase-gen solve --jugs 12,8,5 --start 12,0,0 --goal 6,6,0 --svg pours.svg\n",
    .run = solve,
};

}  // namespace jugbase::cli
