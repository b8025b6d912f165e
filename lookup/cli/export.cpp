#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/framework/output.hpp"
#include "puzzle/input_order.hpp"
#include "puzzle/judge_text.hpp"
#include "query/finder.hpp"
#include "support/quantity.hpp"

namespace jugbase::cli {
namespace {

/// One column for each of the problem's answer fields.
char* put_columns(char* at, const Problem& problem, Row answer) {
  const bool is_pair = problem.rules.question == Question::nearest_below;
  if (answer.empty() || answer[0] >= kNone) return put_list(at, answer, is_pair ? ',' : ' ');
  return put(at, failure_name(answer[0]), is_pair ? "," : "");
}

int export_csv(CommandLine& line) {
  std::string name;
  line.positional("TABLE", name, "A table, or a problem's name for the table in use");
  line.parse();

  TableReader table = table_named(name);
  const Problem& problem = table.problem();
  OutputBuffer output;
  output.text().append(fmt::format("{},{}\n", joined(problem.layout.fields, ","),
                                   joined(problem.answer_fields(), ",")));
  InputStream inputs(problem, table.limit());
  while (const std::optional<Input> input = inputs.next()) {
    Row answer = table.answer(*input);
    Text& text = output.text();
    char* const at =
        put_list(text.room(kNumberSize * (answer.size() + 8)), problem.numbers(*input), ',');
    text.end_at(put(put_columns(put(at, ','), problem, answer), '\n'));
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
