#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "cli/commands.hpp"
#include "cli/framework/json.hpp"
#include "cli/framework/output.hpp"
#include "cli/framework/terminal.hpp"
#include "cli/pictures/svg.hpp"
#include "query/finder.hpp"
#include "query/statistics.hpp"
#include "support/quantity.hpp"

namespace jugbase::cli {
namespace {

/// At most about 20 bars, each for a round number of ratings.
std::string histogram(const Problem& problem, const Statistics& statistics) {
  const auto first = statistics.inputs.lower_bound(0);
  if (first == statistics.inputs.end()) return "";
  const std::int64_t step = tick_step(statistics.inputs.rbegin()->first / 20.0);
  std::map<std::int64_t, std::uint64_t> bars;
  std::uint64_t longest = 0;
  for (auto entry = first; entry != statistics.inputs.end(); ++entry) {
    longest = std::max(longest, bars[entry->first / step * step] += entry->second);
  }
  std::string text = fmt::format("\n{:>15} {:>15}\n", problem.kind.fields[0], "inputs");
  for (const auto& [from, inputs] : bars) {
    const std::string label =
        step == 1 ? std::to_string(from) : fmt::format("{}-{}", from, from + step - 1);
    text += fmt::format("{:>15} {:>15}  {}\n", label, grouped(inputs),
                        std::string((40 * inputs + longest - 1) / longest, '#'));
  }
  return text;
}

std::string report(const TableReader& table, const Statistics& statistics) {
  const Problem& problem = table.problem();
  std::string text =
      fmt::format("{} up to {}: {}", problem.name, table.limit(),
                  counted(problem.layout.input_count(table.header().limit), "input"));
  for (const auto& [rating, inputs] : statistics.inputs) {
    if (rating >= 0) break;
    text += fmt::format(", {} {}", grouped(inputs),
                        rating == kNone ? "with no answer" : word_for(rating));
  }
  text += '\n' + histogram(problem, statistics);
  if (!statistics.hardest.empty()) text += "\nHardest:\n";
  for (const auto& [input, rating] : statistics.hardest) {
    text += fmt::format("  {}: {}\n", problem.text(input), rating);
  }
  return text;
}

Json report_json(const TableReader& table, const Statistics& statistics) {
  const Problem& problem = table.problem();
  Json histogram = Json::object();
  auto& entries = histogram.get_ref<Json::object_t&>();  // Appending skips a search for each key.
  std::uint64_t impossible = 0;
  for (const auto& [rating, inputs] : statistics.inputs) {
    if (rating == kNone) {
      impossible = inputs;
    } else {
      entries.emplace_back(rating >= 0 ? std::to_string(rating) : word_for(rating), inputs);
    }
  }
  Json hardest = Json::array();
  for (const auto& [input, rating] : statistics.hardest) {
    hardest.push_back({{"input", input_json(problem, input)}, {"answer", rating}});
  }
  return {{"inputs", problem.layout.input_count(table.header().limit)},
          {"impossible", impossible},
          {"histogram", histogram},
          {"hardest", hardest}};
}

int stats(const std::string& name, bool json) {
  TableReader table = table_named(name);
  const Statistics statistics = statistics_of(table, ProgressLine("counting").updater());
  print(json ? json_line(report_json(table, statistics)) : report(table, statistics));
  return kDone;
}

}  // namespace

void add_stats(CLI::App& app) {
  add_table_command(app, "stats", "Show the spread of answers, and the hardest inputs",
                    "  jugbase stats pots\n  jugbase stats mine.jugs --json", stats);
}

}  // namespace jugbase::cli
