#include <fmt/format.h>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/framework/output.hpp"
#include "cli/pictures/vessels_picture.hpp"
#include "cli/views.hpp"
#include "puzzle/case_reader.hpp"
#include "puzzle/headline.hpp"
#include "query/finder.hpp"

namespace jugbase::cli {
namespace {

struct QueryOptions {
  std::string problem;
  std::vector<std::string> numbers;
  std::optional<std::string> table;
  std::optional<std::string> svg;
  bool steps = false;
  bool explain = false;
  bool json = false;
};

constexpr std::size_t kBatch = IndexReader::kBatch;

template <typename View>
void print_batch(TableReader& table, std::span<const Case> cases, View& view, Text& text) {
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

/// If a batch fails, its text is taken back and it is redone a case at a time. So the answers
/// before the faulty case are all printed, and the error names that case's line.
void print_cases(TableReader& table, std::span<const Case> cases, auto& view,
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
                   auto view) {
  OutputBuffer output;
  if (only) {
    view.print(*only, table.answer(*only), output.text());
    return output.flush();
  }
  read_cases(task, text_from(STDIN_FILENO),
             [&](std::span<const Case> cases) { print_cases(table, cases, view, output); });
}

Svg picture_of(const Task& task, const Input& input, Cell count) {
  const Problem& problem = task.problem;
  std::vector<Route> routes;
  if (count != kNone) {
    walk_of(problem, input, count).write_route(problem, input, routes.emplace_back());
  }
  return vessels_picture(puzzle_of(problem, input), routes, {headline(task, input, count)});
}

int query(const QueryOptions& options) {
  const Task task = task_named(options.problem);
  const Problem& problem = task.problem;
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
    save_picture(*options.svg, picture_of(task, *input, table.answer(*input)[0]));
  } else if (options.steps) {
    show(CountView());
  } else if (options.json) {
    show(JsonView(problem, problem.counts_moves() && !table.recorded()));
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

void add_query(CLI::App& app, const std::string& first_word) {
  const auto options = std::make_shared<QueryOptions>();
  options->problem = first_word;
  CLI::App& command = add_command(app, kAnyProblem, "Answer cases as the judge expects",
                                  "  jugbase pots 3 5 4\n"
                                  "  jugbase hdu1495 < cases.txt\n"
                                  "  jugbase milk 8 9 10 --json",
                                  [options] { return query(*options); });
  command.add_option("NUMBER", options->numbers, "One case; without it, standard input's");
  add_text(command, "--table", options->table, "FILE", "Use this table");
  CLI::Option* const steps =
      command.add_flag("--steps", options->steps, "Print only the count of moves, or -1");
  CLI::Option* const explain =
      command.add_flag("--explain", options->explain, "Show the levels after each move");
  CLI::Option* const svg = add_text(command, "--svg", options->svg, "FILE",
                                    "Draw the vessels of one case, move by move");
  allow_one_of({steps, explain, svg,
                command.add_flag("--json", options->json, "Print one JSON object a case")});

  const std::optional<Task> task = find_task(first_word);
  if (task) command.name(first_word);
  if (task && !task->problem.counts_moves()) {  // An empty group hides an option from the help.
    for (CLI::Option* const option : {steps, explain, svg}) option->group("");
  }
}

}  // namespace jugbase::cli
