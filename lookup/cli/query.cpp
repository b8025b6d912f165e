#include <fmt/core.h>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/counts.hpp"
#include "cli/framework/output.hpp"
#include "cli/pictures/route_picture.hpp"
#include "cli/pictures/svg.hpp"
#include "cli/views.hpp"
#include "puzzle/case_parser.hpp"
#include "query/finder.hpp"
#include "query/row_cache.hpp"

namespace jugbase::cli {
namespace {

struct Options {
  std::vector<std::string> numbers;
  std::optional<std::string> table;
  std::optional<std::string> svg;
  bool steps = false;
  bool explain = false;
  bool json = false;
};

Options parse_options(CommandLine& line) {
  Options options;
  line.positionals("NUMBER", options.numbers, false, "One case; without it, standard input's");
  line.file("--table", options.table, "Use this table");
  line.flag("--steps", options.steps, "Print only the count of moves, or -1");
  line.flag("--explain", options.explain, "Show the levels after each move");
  line.flag("--json", options.json, "Print one JSON object a case");
  line.file("--svg", options.svg, "Draw the route of one case");
  line.parse();
  const std::array views{options.steps, options.explain, options.json, options.svg.has_value()};
  if (std::ranges::count(views, true) > 1) {
    throw Error("choose one of --steps, --explain, --json and --svg");
  }
  return options;
}

/// Shows the one case or, without it, those on standard input.
void print_answers(const Task& task, TableReader& table, const std::optional<Input>& only,
                   const View& view) {
  const Problem& problem = table.problem();
  OutputBuffer output;
  Answer answer;
  const auto show = [&](const Input& input, Row row) {
    problem.answer(input, row, answer);
    view(input, answer, output.text());
  };
  if (only) {
    show(*only, table.row(table.locate(*only)));
    return output.flush();
  }
  RowCache cache(table);
  read_cases(
      task, STDIN_FILENO, [&](const Input& input) { show(input, cache.row(table.locate(input))); },
      [&] { output.flush(); });
}

View view_for(const Options& options, const Task& task, const TableReader& table) {
  if (options.json) return json_view(task, task.problem.counts_moves() && !table.recorded());
  if (options.explain) return explain_view(task);
  return table.recorded() ? summary_view(task) : judge_view(task);
}

int query(CommandLine& line) {
  const Options options = parse_options(line);
  const Task task = task_named(line.command());
  const Problem& problem = task.problem;
  const bool wants_route = options.explain || options.svg;
  if ((options.steps || wants_route) && !problem.counts_moves()) {
    throw Error(fmt::format("{} has no moves for --steps, --explain or --svg to show; --json works",
                            problem.name));
  }
  std::optional<Input> input;
  if (!options.numbers.empty() || options.svg) input = cases_in(problem, options.numbers, 1)[0];

  TableReader table = options.table ? open_table(task, *options.table) : find_table(task);
  if (wants_route && table.recorded()) {
    throw Error("a recorded table holds a program's counts, and no route to explain or draw");
  }
  if (input && (options.svg || options.steps)) {
    const Cell count = problem.cell(*input, table.row(table.locate(*input)));
    if (options.svg) save_picture(*options.svg, route_picture(task, *input, count));
    if (options.steps) print(count_line(count));
  } else if (options.steps) {
    print_counts(table);
  } else {
    print_answers(task, table, input, view_for(options, task, table));
  }
  return kDone;
}

}  // namespace

constinit const Command kQuery{
    .name = kAnyProblem,
    .summary = "Answer cases as the judge expects",
    .examples =
        "  jugbase pots 3 5 4\n"
        "  jugbase hdu1495 < cases.txt\n"
        "  jugbase cola 4 1 3 --explain\n"
        "  jugbase pots 3 5 4 --svg route.svg\n",
    .run = query,
};

}  // namespace jugbase::cli
