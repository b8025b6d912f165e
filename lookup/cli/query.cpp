#include <fmt/format.h>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/framework/output.hpp"
#include "cli/pictures/route_picture.hpp"
#include "cli/pictures/svg.hpp"
#include "cli/views.hpp"
#include "puzzle/case_reader.hpp"
#include "query/finder.hpp"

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

Options parse_options(CommandLine& line, const Problem& problem) {
  Options options;
  line.positionals("NUMBER", options.numbers, false, "One case; without it, standard input's");
  line.file("--table", options.table, "Use this table");
  line.flag("--steps", options.steps, "Print only the count of moves, or -1");
  line.flag("--explain", options.explain, "Show the levels after each move");
  line.flag("--json", options.json, "Print one JSON object a case");
  line.file("--svg", options.svg, "Draw the route of one case");
  if (!problem.counts_moves()) {
    for (const char* const name : {"--steps", "--explain", "--svg"}) line.hide(name);
  }
  line.parse();
  const std::array views{options.steps, options.explain, options.json, options.svg.has_value()};
  if (std::ranges::count(views, true) > 1) {
    throw Error("choose one of --steps, --explain, --json and --svg");
  }
  return options;
}

constexpr std::size_t kBatch = IndexReader::kBatch;

template <typename View>
void print_batch(TableReader& table, std::span<const Case> cases, const View& view, Text& text) {
  std::array<Cell, kBatch> cells;
  const std::size_t probed = table.probe(cases, cells.data());
  if constexpr (std::is_same_v<View, CountView>) {
    view.print({}, {cells.data(), probed}, text);
  } else {
    for (std::size_t at = 0; at < probed; ++at) view.print(cases[at].input, {&cells[at], 1}, text);
  }
  table.prefetch(cases.subspan(probed));
  for (const Case& next : cases.subspan(probed)) {
    view.print(next.input, table.answer(next.input), text);
  }
}

/// An error comes after the answers before it, and names its line.
void print_cases(TableReader& table, std::span<const Case> cases, const auto& view,
                 OutputBuffer& output) {
  for (std::size_t size = kBatch; !cases.empty();) {
    const std::span batch = cases.first(std::min(size, cases.size()));
    Text& text = output.text();
    const std::size_t printed = text.view().size();
    try {
      print_batch(table, batch, view, text);
      cases = cases.subspan(batch.size());
    } catch (const Error&) {
      text.end_at(text.view().data() + printed);
      if (std::exchange(size, 1) > 1) continue;
      output.flush();
      rethrow_at_line(batch[0].line);
    }
  }
  output.flush();
}

/// Shows the one case or, without it, those on standard input.
void print_answers(const Task& task, TableReader& table, const std::optional<Input>& only,
                   const auto& view) {
  OutputBuffer output;
  if (only) {
    view.print(*only, table.answer(*only), output.text());
    return output.flush();
  }
  read_cases(task, text_from(STDIN_FILENO),
             [&](std::span<const Case> cases) { print_cases(table, cases, view, output); });
}

int query(CommandLine& line) {
  const Task task = task_named(line.command());
  const Problem& problem = task.problem;
  const Options options = parse_options(line, problem);
  std::optional<Input> input;
  if (!options.numbers.empty() || (options.svg && problem.counts_moves())) {
    problem.require_within_ceiling(input.emplace(cases_in(problem, options.numbers, 1)[0]));
  }
  const bool wants_route = options.explain || options.svg;
  if ((options.steps || wants_route) && !problem.counts_moves()) {
    throw Error(fmt::format(
        "a {0} table has no moves to show. This finds them:\n  {1} solve {0} {2}{3}", problem.name,
        invocation("jugbase-gen"), problem.text(input.value_or(problem.samples[0])),
        options.svg ? " --svg " + path_argument(*options.svg) : ""));
  }

  TableReader table = options.table ? open_table(task, *options.table) : find_table(task);
  if (wants_route && table.recorded()) {
    throw Error("a recorded table holds a program's counts, and no route to explain or draw");
  }
  const auto show = [&](const auto& view) { print_answers(task, table, input, view); };
  if (options.svg && input) {
    save_picture(*options.svg, route_picture(task, *input, table.answer(*input)[0]));
  } else if (options.steps) {
    show(CountView());
  } else if (options.json) {
    show(JsonView(task, problem.counts_moves() && !table.recorded()));
  } else if (options.explain) {
    show(ExplainView(task));
  } else if (table.recorded()) {
    show(SummaryView{task});
  } else {
    show(AnswerPrinter(task));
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
        "  jugbase milk 8 9 10 --json\n",
    .run = query,
};

}  // namespace jugbase::cli
