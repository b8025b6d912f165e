#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/framework/json.hpp"
#include "cli/framework/output.hpp"
#include "cli/framework/terminal.hpp"
#include "cli/pictures/difference_map.hpp"
#include "cli/pictures/svg.hpp"
#include "cli/views.hpp"
#include "puzzle/judge_text.hpp"
#include "query/compare.hpp"
#include "query/finder.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"

namespace jugbase::cli {
namespace {

std::string label(std::string_view side, const std::filesystem::path& name,
                  const TableReader& table) {
  return fmt::format("{}: {} ({} {}, limit {})", side, shell_word(name.native()),
                     printable(table.header().solver.view()),
                     printable(table.header().solver_version.view()), table.limit());
}

std::string verdict_line(const Comparison& result) {
  return fmt::format(
      "{} in {}",
      result.differences == 0 ? "No differences" : counted(result.differences, "difference"),
      counted(result.compared, "input"));
}

std::string details(const Problem& problem, const Comparison& result) {
  std::string text;
  for (std::size_t kind = 0; kind < kChangeNames.size(); ++kind) {
    if (result.kinds[kind] == 0) continue;
    text += fmt::format("  {:>15}  {}\n", grouped(result.kinds[kind]), kChangeNames[kind]);
  }
  if (result.left_out > 0) {
    text += fmt::format("Left out: {} beyond limit {}, which only one table covers\n",
                        counted(result.left_out, "input"), result.limit);
  }
  if (!result.examples.empty()) text += "Smallest, as old -> new:\n";
  for (const Difference& example : result.examples) {
    text +=
        fmt::format("  {}: {} -> {}\n", problem.text(example.input),
                    summary({problem}, example.old_answer), summary({problem}, example.new_answer));
  }
  return text;
}

Json to_json(const Problem& problem, const Comparison& result) {
  Json examples = Json::array();
  for (const Difference& example : result.examples) {
    examples.push_back({{"input", input_json(problem, example.input)},
                        {"old", answer_json(problem, example.old_answer)},
                        {"new", answer_json(problem, example.new_answer)},
                        {"kind", example.kind()}});
  }
  Json kinds = Json::object();
  for (std::size_t kind = 0; kind < kChangeNames.size(); ++kind) {
    if (result.kinds[kind] > 0) kinds[std::string(kChangeNames[kind])] = result.kinds[kind];
  }
  return {{"compared", result.compared},
          {"left_out", result.left_out},
          {"differences", result.differences},
          {"kinds", kinds},
          {"examples", examples}};
}

void append_csv(const Problem& problem, const Difference& found, Text& text) {
  char* at = text.room(kNumberSize * (found.old_answer.size() + found.new_answer.size() + 12));
  at = put(put_list(at, problem.numbers(found.input), ','), ',');
  at = put(put_answer(at, found.old_answer, ' '), ',');
  text.end_at(put(put_answer(at, found.new_answer, ' '), ',', found.kind(), '\n'));
}

struct DiffOptions {
  std::string old_name;
  std::string new_name;
  std::optional<std::string> svg;
  bool json = false;
  bool csv = false;
};

int diff(const DiffOptions& options) {
  const std::optional<std::string>& svg = options.svg;
  const bool csv = options.csv;
  if (svg == "-" && (csv || options.json)) {
    throw Error("--svg - takes standard output, so it goes with neither --csv nor --json");
  }
  TableReader old_table = table_named(options.old_name);
  TableReader new_table = table_named(options.new_name);
  const Problem& problem = old_table.problem();
  DifferenceMap map(problem, std::min(old_table.limit(), new_table.limit()));
  require_comparable(old_table, new_table);
  OutputBuffer output;
  if (csv) output.text().append(joined(problem.layout.fields, ",") + ",old,new,kind\n");
  const auto observe = [&](const Difference& found) {
    if (svg) map.add(found.input);
    if (csv) append_csv(problem, found, output.text());
  };
  const Comparison result =
      compare(old_table, new_table, observe, ProgressLine("comparing", csv).updater());
  output.flush();

  const std::filesystem::path& old_path = old_table.file().path();
  const std::filesystem::path& new_path = new_table.file().path();
  if (svg) {  // A picture gets passed on, so it names no folder.
    const std::array notes{label("old", old_path.filename(), old_table),
                           label("new", new_path.filename(), new_table)};
    save_picture(*svg, map.picture(verdict_line(result), notes));
  }
  if (options.json) {
    print(json_line(to_json(problem, result)));
  } else if (!csv && svg != "-") {
    print(fmt::format("{}\n{}\n{}\n{}", label("old", old_path, old_table),
                      label("new", new_path, new_table), verdict_line(result),
                      details(problem, result)));
  }
  return result.differences == 0 ? kDone : kFound;
}

}  // namespace

void add_diff(CLI::App& app) {
  const auto options = std::make_shared<DiffOptions>();
  CLI::App& command = add_command(app, "diff", "Compare the answers of two tables",
                                  "  jugbase diff old.jugs new.jugs\n"
                                  "  jugbase diff pots mine.jugs --svg map.svg\n"
                                  "  jugbase diff old.jugs new.jugs --csv > changes.csv",
                                  [options] { return diff(*options); });
  add_table(command, "OLD", options->old_name);
  add_table(command, "NEW", options->new_name);
  allow_one_of({command.add_flag("--json", options->json, "Print a JSON object"),
                command.add_flag("--csv", options->csv, "Print every difference, smallest first")});
  add_text(command, "--svg", options->svg, "FILE",
           "Also draw a map of the differences, by capacities");
}

}  // namespace jugbase::cli
