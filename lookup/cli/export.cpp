#include <fmt/format.h>

#include <charconv>

#include "cli/commands.hpp"
#include "cli/framework/output.hpp"
#include "cli/framework/terminal.hpp"
#include "cli/views.hpp"
#include "puzzle/heading.hpp"
#include "puzzle/input_order.hpp"
#include "query/finder.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"

namespace jugbase::cli {
namespace {

/// "7", "1..20", "5..", "..20" or "..".
Range range_in(std::string_view word, int least) {
  const auto bound = [=](std::string_view digits, int open) {
    int number = open;
    const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), number);
    if (word.empty() || end != digits.end() || number < least ||
        fault == std::errc::result_out_of_range) {
      throw Error(fmt::format("{} is not a range: write 7, 1..20 or .., with numbers from {}",
                              excerpt(word), least));
    }
    return number;
  };
  const std::size_t dots = word.find("..");
  const Range range{
      bound(word.substr(0, dots), least),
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
    const auto [first, last] = ranges[field] = range_in(words[field], 1);
    corner[field] = last == Range().last ? first : last;
  }
  if (const int needed = problem.least_limit(corner); needed > table.limit()) {
    throw table.too_small(joined(words, " "), needed);
  }
  return ranges;
}

struct ExportOptions {
  std::string table;
  std::vector<std::string> ranges;
  std::optional<std::string> answer;
};

int export_csv(const ExportOptions& options) {
  const Range ratings = options.answer ? range_in(*options.answer, 0) : Range{INT32_MIN};
  TableReader table = table_named(options.table);
  const Problem& problem = table.problem();
  InputStream inputs(problem, table.limit(), ranges_in(options.ranges, table));
  const bool is_pair = problem.kind.fields.size() == 2;
  ProgressLine progress("exporting", true);
  OutputBuffer output;
  output.text().append(
      fmt::format("{},{}\n", joined(problem.layout.fields, ","), joined(problem.kind.fields, ",")));
  for (std::uint16_t lines = 0; const std::optional<Input> input = inputs.next();) {
    if (++lines == 0) progress.update(inputs.share_done());
    const Row answer = table.answer(*input);
    const Cell rating = problem.kind.rating(answer);
    if (rating < ratings.first || rating > ratings.last) continue;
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

void add_export(CLI::App& app) {
  const auto options = std::make_shared<ExportOptions>();
  CLI::App& command =
      add_command(app, "export", "Print inputs and their answers as CSV",
                  "  jugbase export cola > cola.csv\n"
                  "  jugbase export pots 3 5                     one row\n"
                  "  jugbase export pots 1..9 1..9 --answer 8    small puzzles that take 8 moves",
                  [options] { return export_csv(*options); });
  add_table(command, "TABLE", options->table);
  command.add_option("RANGE", options->ranges, "For each number from the first: 7, 1..20 or ..");
  add_text(command, "--answer", options->answer, "RANGE",
           "Keep only inputs whose answer is in this range");
}

}  // namespace jugbase::cli
