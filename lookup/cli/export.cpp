#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/framework/output.hpp"
#include "puzzle/input_order.hpp"
#include "puzzle/judge_text.hpp"
#include "query/finder.hpp"
#include "query/row_cache.hpp"
#include "support/quantity.hpp"

namespace jugbase::cli {
namespace {

int export_csv(CommandLine& line) {
  std::string name;
  line.positional("TABLE", name, "A table, or a problem's name for the table in use");
  line.parse();

  TableReader table = table_named(name);
  const Problem& problem = table.problem();
  RowCache cache(table);
  OutputBuffer output;
  output.text() = fmt::format("{},{}\n", joined(problem.layout.fields, ","),
                              joined(problem.answer_fields(), ","));
  Answer answer;
  InputStream inputs(problem, table.limit());
  while (const std::optional<Input> input = inputs.next()) {
    problem.answer(*input, cache.row(problem.layout.row_of(*input)), answer);
    std::string values = answer == Answer{kNone} ? "-1" : summary({problem}, answer);
    if (problem.answer_fields().size() > 1) std::ranges::replace(values, ' ', ',');
    std::string& text = output.text();
    for (const int number : problem.numbers(*input)) (text += std::to_string(number)) += ',';
    (text += values) += '\n';
  }
  output.flush();
  return kDone;
}

}  // namespace

constinit const Command kExport{
    .name = "export",
    .summary = "Print every input and its answer as CSV",
    .examples = "  jugbase export cola > cola.csv\n",
    .run = export_csv,
};

}  // namespace jugbase::cli
