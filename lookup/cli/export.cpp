#include <fmt/format.h>

#include <charconv>
#include "cli/commands.hpp"
#include "cli/framework/output.hpp"
#include "cli/framework/terminal.hpp"
#include "cli/views.hpp"
#include "puzzle/heading.hpp"
#include "puzzle/input_order.hpp"
#include "puzzle/judge_text.hpp"
#include "query/finder.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"

namespace jugbase::cli {
namespace {

/// "7", "1..20", "5..", "..20" or "..".
Range range_in(std::string_view word) {
  const auto bound = [word](std::string_view digits, int open) {
    int number = open;
    const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), number);
    if (word.empty() || end != digits.end() || number < 1 ||
        fault == std::errc::result_out_of_range) {
      throw Error(excerpt(word) + " is not a range: write 7, 1..20 or .., with numbers from 1");
    }
    return number;
  };
  const std::size_t dots = word.find("..");
  const Range range{
      bound(word.substr(0, dots), Range().first),
      bound(dots == std::string_view::npos ? word : word.substr(dots + 2), Range().last)};
  if (range.first > range.last) {
    throw Error(excerpt(word) + " is empty: put the lower number first");
  }
  return range;
}

/// Throws for a range that the table does not cover, since leaving inputs out would pass unseen.
Ranges ranges_in(std::span<const std::string> words, const TableReader& table) {
  const Problem& problem = table.problem();
  if (words.size() > problem.layout.fields.size()) {
    throw Error(fmt::format("{}, but there are {} ranges", case_shape(problem), words.size()));
  }
  Ranges ranges;
  Input corner{};
  for (std::size_t field = 0; field < words.size(); ++field) {
    const auto [first, last] = ranges[field] = range_in(words[field]);
    corner[field] = last == Range().last ? first : last;
  }
  if (const int extent = problem.extent(corner); extent > table.limit()) {
    throw table.too_small(joined(words, " "), extent);
  }
  return ranges;
}

int export_csv(CommandLine& line) {
  std::string name;
  std::vector<std::string> words;
  line.positional("TABLE", name, "A table, or a problem's name for the table in use");
  line.positionals("RANGE", words, false, "For each number from the first: 7, 1..20 or ..");
  line.parse();

  TableReader table = table_named(name);
  const Problem& problem = table.problem();
  InputStream inputs(problem, table.limit(), ranges_in(words, table));
  const bool is_pair = problem.answer_fields().size() == 2;
  ProgressLine progress("exporting", true);
  OutputBuffer output;
  output.text().append(fmt::format("{},{}\n", joined(problem.layout.fields, ","),
                                   joined(problem.answer_fields(), ",")));
  for (std::uint16_t lines = 0; const std::optional<Input> input = inputs.next();) {
    if (++lines == 0) progress.update(inputs.share_done());
    const Row answer = table.answer(*input);
    Text& text = output.text();
    char* at = put_list(text.room(kNumberSize * (answer.size() + 8)), problem.numbers(*input), ',');
    at = put_answer(put(at, ','), answer, is_pair ? ',' : ' ');
    if (is_pair && answer.size() == 1) at = put(at, ',');
    text.end_at(put(at, '\n'));
  }
  output.flush();
  return kDone;
}

}  // namespace

constinit const Command kExport{
    .name = "export",
    .summary = "Print inputs and their answers as CSV",
    .examples =
        "  jugbase export cola > cola.csv\n"
        "  jugbase export pots 3 5            one row\n"
        "  jugbase export pots 1..20 .. 4     small first pots, and the target 4\n",
    .run = export_csv,
};

}  // namespace jugbase::cli
